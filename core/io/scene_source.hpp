#pragma once

#include <filesystem>
#include <string>

#include "core/timeline/staging.hpp"

namespace hillhop {

/// From a scene file, or a picture that carries one. Throws an InputError that names the file.
Staging loadStaging(const std::filesystem::path& path);

/// Whether `name` is a kind of scene or a preset. Such a name wins over a file of the same name.
bool isBuiltIn(std::string_view name);

/// `name` is a kind of scene, for its defaults, a preset or a file.
Staging openStaging(const std::string& name);

}  // namespace hillhop
