#pragma once

#include <string>

#include "core/timeline/view_state.hpp"

namespace hillhop {

/// A scene with its view, as a scene file holds it and as a picture carries it.
std::string formatViewedScene(const ViewedScene& viewed);

/// The same, with no view unless it was opened with one.
std::string formatAsOpened(const ViewedScene& viewed);

/// Reads the bytes of a scene file, or of a picture that carries one. Throws an InputError.
ViewedScene parseViewedScene(std::string_view bytes);

}  // namespace hillhop
