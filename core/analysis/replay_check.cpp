#include "core/analysis/replay_check.hpp"

#include <algorithm>
#include <vector>

#include "core/timeline/playhead.hpp"

namespace hillhop {
namespace {

struct TakenStep {
    FrameIndex frame = 0;  ///< that it leads to
    SharedSetup setup;
    ModelState before;
    ModelState after;
};

/// Those that no edit or placement comes before.
std::vector<TakenStep> plainSteps(const SharedScene& scene, FrameIndex last) {
    std::vector<TakenStep> steps;
    for (Playhead playhead(scene); playhead.frame() < last;) {
        ModelState before = playhead.model().save();
        playhead.advance();
        if (playhead.model().failure()) break;
        if (playhead.wasJustEdited()) continue;
        steps.push_back(
            {playhead.frame(), playhead.setup(), std::move(before), playhead.model().save()});
    }
    return steps;
}

}  // namespace

std::optional<Text> replayWarning(const SharedScene& scene, FrameIndex last) {
    constexpr FrameIndex kMostFrames = 1000;
    const ModelSpec& spec = *scene->model();
    if (!spec.isBroughtByUser || spec.playsLog) return std::nullopt;

    std::optional<FrameIndex> first;
    if (Playhead(scene).model().save() != Playhead(scene).model().save()) first = 0;
    std::vector<TakenStep> steps = plainSteps(scene, first ? 0 : std::min(last, kMostFrames));
    // Backwards, whatever a step leaves outside the state is wrong for the next one.
    std::ranges::reverse(steps);
    SharedSetup setup;
    std::unique_ptr<Model> spare;
    for (const TakenStep& step : steps) {
        if (step.setup != setup) spare = spec.start(setup = step.setup);
        spare->restore(step.before);
        spare->step(scene->isHeld(step.frame - 1));
        if (spare->save() != step.after) first = step.frame;
    }
    if (!first) return std::nullopt;
    return Text::tr(
               "a replay differs at frame %1, so the run cannot rewind: the script keeps "
               "state outside s, or uses chance or the clock")
        .arg(static_cast<double>(*first));
}

}  // namespace hillhop
