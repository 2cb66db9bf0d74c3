#pragma once

#include <filesystem>
#include <string>

#include "core/timeline/scene.hpp"

namespace hillhop {

/// Throws an InputError that names the file.
Scene loadScene(const std::filesystem::path& path);

/// Whether `name` is a kind of scene or a preset. Such a name wins over a file of the same name.
bool isBuiltIn(std::string_view name);

/// `name` is a kind of scene, for its defaults, a preset or a file.
Scene openScene(const std::string& name);

}  // namespace hillhop
