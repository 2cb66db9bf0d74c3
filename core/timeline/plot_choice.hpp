#pragma once

#include <vector>

#include "core/model/scene_kind.hpp"
#include "core/text/words.hpp"

namespace hillhop {

/// What the plots show.
struct PlotChoice {
    static constexpr std::string_view kDistanceKey = "distance";

    /// Indices into the scene's columns. One past those is the distance to the ghosts.
    std::vector<std::size_t> columns;
    bool againstX = false;

    static PlotChoice usualFor(const SceneKind& kind) {
        PlotChoice choice;
        for (const std::string_view key : kind.plotted) choice.columns.push_back(kind.column(key));
        return choice;
    }

    bool operator==(const PlotChoice&) const = default;
};

}  // namespace hillhop
