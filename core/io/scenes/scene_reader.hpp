#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "core/sim/timeline/scene.hpp"

namespace hillhop {

/// The newest scene file format that can be read.
inline constexpr int kSceneFormat = 3;

/// A valid scene from JSON text. Any view in it is left to `parseViewedScene`.
/// Throws an InputError that names the key or the line.
Scene parseScene(std::string_view text);
Scene readScene(const nlohmann::json& document);

/// Sets a start value as `--set` does: `value` is JSON, or else a plain string. The caller
/// validates the scene afterwards, since values may fit together only once all are set.
void setFromText(Scene& scene, const std::string& key, std::string_view value);

/// What KEY=VALUE would set, if that is one number of the scene. Throws an InputError if not.
Edit readSetting(const Scene& scene, const std::string& key, std::string_view value);

}  // namespace hillhop
