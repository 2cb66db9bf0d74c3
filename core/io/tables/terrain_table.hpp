#pragma once

#include <array>
#include <filesystem>
#include <optional>

#include "core/io/tables/table_rows.hpp"
#include "core/sim/model/scene_kind.hpp"

namespace hillhop {

struct TerrainChoices {
    static constexpr double kFittedWidth = 4000;

    TableAxes axes{};
    /// The columns of x and y, each by its name or by its number from 1.
    std::optional<std::array<std::string, 2>> columns{};
    /// Scales the ground evenly to kFittedWidth, and moves its left end to (0, 400).
    bool fit = false;
};

struct TerrainTable {
    Rows points;                         ///< sorted by x
    std::array<std::size_t, 2> columns;  ///< the columns of x and y, counting from 0
    std::optional<Text> columnGuess;     ///< a note naming the columns, if they were guessed
    std::vector<Text> notes;             ///< of whatever else was guessed or left out
};

/// Throws an InputError that names the line.
TerrainTable parseTerrainTable(std::string_view text, const TerrainChoices& choices = {});

/// Reads a table from a file, which its errors name.
TerrainTable loadTerrainTable(const std::filesystem::path& path,
                              const TerrainChoices& choices = {});

std::string formatTerrainTable(const Rows& points, const TableAxes& axes = {});

}  // namespace hillhop
