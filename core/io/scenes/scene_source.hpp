#pragma once

#include <filesystem>
#include <string>

#include "core/sim/timeline/view_state.hpp"

namespace hillhop {

/// A scene with its view, as a scene file holds it and as a picture carries it.
std::string formatViewedScene(const ViewedScene& viewed);

/// Like `formatViewedScene`, but with no view unless the scene was opened with one.
std::string formatAsOpened(const ViewedScene& viewed);

/// Reads the bytes of a scene file, or of a picture that carries one. Throws an InputError.
ViewedScene parseViewedScene(std::string_view bytes);

/// Opens a scene file, or a picture that carries one. Throws an InputError that names the file.
ViewedScene loadScene(const std::filesystem::path& path);

/// Whether `name` is a kind of scene or a preset. Such a name wins over a file of the same name.
bool isBuiltIn(std::string_view name);

/// `name` is a kind of scene, for its defaults, a preset or a file.
ViewedScene openScene(const std::string& name);

}  // namespace hillhop
