#pragma once

#include <string>

#include "core/params/values.hpp"

namespace hillhop {

/// An attribute of a drawing's root. It says that the view box only frames the ground, whose
/// coordinates are already the scene's.
inline constexpr std::string_view kSceneOriginMark = "data-hillhop-origin";
/// Attributes of a shape: its role, and the name of its surface or zone.
inline constexpr std::string_view kRoleMark = "data-hillhop-role";
inline constexpr std::string_view kNameMark = "data-hillhop-name";

/// An SVG file with one element for each of these paths, and for each zone. The surfaces and the
/// zones are those of `values`, a hills scene's.
std::string formatTerrainDrawing(const Paths& paths, const Values& values);

}  // namespace hillhop
