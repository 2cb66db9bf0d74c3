#pragma once

#include "core/io/json.hpp"
#include "core/sim/timeline/view_state.hpp"

namespace hillhop {

// The "view" of a scene file.

/// Missing keys take their defaults. Throws an InputError that names the key.
ViewState readView(const Json& json, const Scene& scene);

/// Parses comma-separated keys of columns. Throws an InputError for an unknown one.
std::vector<std::size_t> plottedNamed(const SceneKind& kind, std::string_view list);

std::string formatView(const ViewState& view, const SceneKind& kind);

}  // namespace hillhop
