#pragma once

#include "core/io/levels/roles.hpp"
#include "core/io/tables/terrain_table.hpp"
#include "core/params/named_rows.hpp"
#include "core/params/paths.hpp"

namespace hillhop::levels {

struct LevelChoices : RoleChoices {
    TableAxes axes{};
    /// Scales the ground evenly to the width of a fitted table, with its top left at (0, 400).
    bool fit = false;
};

/// Shapes that are listed under one name, and have one role.
struct ShapeGroup {
    std::string name;
    ShapeRole role{};
    std::size_t count = 0;
};

/// What a scene takes from a level, in the scene's pixels.
struct TakenLevel {
    Paths paths;
    NamedRows surfaces;
    std::vector<Zone> zones;  ///< which may be lines or points still
    std::optional<Vec2> start;
    std::vector<ShapeGroup> groups;  ///< by role, and then in the file's order
    std::vector<Text> notes;         ///< of what was left out for other reasons than its role

    /// What was taken as what, and what was left, with counts.
    [[nodiscard]] Text summary() const;
};

/// `paths` may be empty. Throws an InputError for a shape that is needed and cannot be read.
TakenLevel takeLevel(const Level& level, const LevelChoices& choices = {});

}  // namespace hillhop::levels
