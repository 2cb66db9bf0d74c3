#include "core/sim/timeline/view_state.hpp"

#include "core/base/errors.hpp"
#include "core/base/words.hpp"

namespace hillhop {

Lanes lanesToDraw(const SharedScene& scene, const ViewState& view) {
    Lanes lanes = lanesOf(scene, view.ghosts);
    lanes.front().isWatched = view.isPlayView && scene->kind().startSpectator != nullptr;
    return lanes;
}

std::size_t phaseNamed(const Playhead& playhead, std::string_view key) {
    const std::vector<Phase> phases = playhead.explainer()->phases();
    std::vector<std::string_view> keys;
    std::optional<std::size_t> found;
    bool pastFeatured = false;
    for (std::size_t i = 0; i < phases.size(); ++i) {
        const Phase& phase = phases[i];
        if (std::ranges::count(keys, phase.key) == 0) keys.push_back(phase.key);
        if (phase.key == key && !(found && pastFeatured && !phase.featured)) found = i;
        pastFeatured = pastFeatured || phase.featured;
    }
    if (found) return *found;
    if (keys.empty()) throw InputError(Text::tr("this frame has no phases"));
    throw InputError(Text::tr("this frame has no phase \"%1\"; %2")
                         .arg(excerpt(key))
                         .arg(suggestion(key, keys)));
}

OverlaySet overlaysNamed(const SceneKind& kind, std::string_view list) {
    OverlaySet overlays;
    if (list == "all") {
        for (const Overlay* overlay : kind.overlays) overlays.set(*overlay, !overlay->widensView);
    } else if (list != "none" && !list.empty()) {
        for (const std::string_view key : split(list, ','))
            overlays.set(*kind.overlays[indexOfName(trimmed(key), keysOf(kind.overlays))]);
    }
    return overlays;
}

}  // namespace hillhop
