#pragma once

#include <string>

#include "core/params/paths.hpp"

namespace hillhop {

/// An attribute of a drawing's root. It says that the view box only frames the ground, whose
/// coordinates are already the scene's.
inline constexpr auto kSceneOriginMark = "data-hillhop-origin";

/// An SVG file with one element for each of these paths, which a scene has accepted.
std::string formatTerrainDrawing(const Paths& paths);

}  // namespace hillhop
