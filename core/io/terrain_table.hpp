#pragma once

#include <filesystem>
#include <string>

#include "core/math/vec.hpp"
#include "core/params/values.hpp"

namespace hillhop {

/// How a table's numbers relate to the scene's.
struct TableAxes {
    static constexpr Interval kScales{1e-6, 1e6};

    bool yUp = false;
    double scale = 1;  ///< px for each unit of the table
};

/// Points sorted by x, from the columns named x and y or else from the first two with numbers.
/// Throws an InputError that names the line.
Rows parseTerrainTable(std::string_view text, const TableAxes& axes = {});
/// Reads a table from a file, which its errors name.
Rows loadTerrainTable(const std::filesystem::path& path, const TableAxes& axes = {});

std::string formatTerrainTable(const Rows& points, const TableAxes& axes = {});

}  // namespace hillhop
