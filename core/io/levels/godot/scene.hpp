#pragma once

#include "core/io/levels/level.hpp"
#include "core/io/levels/linked_files.hpp"

namespace hillhop::levels {

/// The bodies, areas, markers and tile maps of a .tscn file, of Godot 3 or 4. No script is run.
/// Throws an InputError.
Level levelOfGodotScene(std::string text, LinkedFiles& files);

}  // namespace hillhop::levels
