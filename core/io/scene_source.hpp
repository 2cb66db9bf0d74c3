#pragma once

#include <filesystem>
#include <string>

#include "core/timeline/view_state.hpp"

namespace hillhop {

/// Opens a scene file, or a picture that carries one. Throws an InputError that names the file.
ViewedScene loadScene(const std::filesystem::path& path);

/// Whether `name` is a kind of scene or a preset. Such a name wins over a file of the same name.
bool isBuiltIn(std::string_view name);

/// `name` is a kind of scene, for its defaults, a preset or a file.
ViewedScene openScene(const std::string& name);

}  // namespace hillhop
