#pragma once

#include "core/io/levels/godot/project.hpp"

namespace hillhop::levels::godot {

/// Takes the values that a PhysicsMaterial gives, if there is one.
void takeMaterial(const std::optional<Resource>& material, Traits& traits);

/// The physics polygons of Godot 4's packed cells. Throws an InputError.
Layer::Tiles tilesOf(const Value& cells, const Resource& tileSet, const Transform& placing,
                     Project& project, Omissions& omissions);

}  // namespace hillhop::levels::godot
