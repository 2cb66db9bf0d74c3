#pragma once

#include <string>

#include "core/timeline/view_state.hpp"

namespace hillhop {

/// The note that a picture carries: its scene and its view, as JSON.
std::string formatNote(const ViewedScene& viewed);

/// Reads the bytes of a scene file, or of a picture that carries one. Throws an InputError.
ViewedScene parseViewedScene(std::string_view bytes);

}  // namespace hillhop
