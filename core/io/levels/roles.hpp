#pragma once

#include "core/io/levels/level.hpp"

namespace hillhop::levels {

/// What the user says of a level. A name is that of a layer, a class or a shape, or an id.
struct RoleChoices {
    std::vector<std::string> layers{};  ///< if there are any, all others are left out
    std::vector<std::pair<std::string, ShapeRole>> roles{};
};

struct CastShape {
    LevelShape shape;  ///< with the surface values of its layers
    ShapeRole role{};
    std::string group;       ///< the name that it is listed under, and that overrules its role
    bool isOwnWord = false;  ///< its role is from its own name, not from a layer's
    bool isExit = false;     ///< a goal by that word alone
    bool moves = false;
};

/// Every shape of the level, with its role. Throws an InputError for a name that the level lacks.
std::vector<CastShape> castShapes(const Level& level, const RoleChoices& choices);

/// The titles of the layers that are worth offering.
std::vector<std::string> layerTitles(const Level& level);

}  // namespace hillhop::levels
