#include "core/analysis/report.hpp"

#include <algorithm>
#include <vector>

#include "core/analysis/retime.hpp"
#include "core/base/errors.hpp"
#include "core/params/units.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop {
namespace {

/// Advances to `frame`. Returns false, and goes no further, if the model fails.
bool advanceUnlessStopped(Playhead& playhead, FrameIndex frame) {
    while (!playhead.model().failure()) {
        if (playhead.frame() >= frame) return true;
        playhead.advance();
    }
    return false;
}

}  // namespace

void throwIfStopped(const Model& model) {
    if (std::optional<Text> failure = model.failure()) throw InputError(std::move(*failure));
}

std::vector<Remark> remarksOn(const SharedScene& scene) {
    const auto remarks = scene->kind().remarks;
    return remarks != nullptr ? remarks(Playhead(scene).model(), *scene->model())
                              : std::vector<Remark>();
}

void forEachFrame(const SharedScene& scene, FrameIndex last, FrameIndex every,
                  const std::function<void(const Frame&)>& visit, UnitSystem system) {
    last = std::min(last, scene->lastFrame());
    Playhead playhead(scene);
    Frame frame{.hasCommonZero = system == UnitSystem::Si};
    for (FrameIndex index = 0; index <= last && advanceUnlessStopped(playhead, index);
         index += every) {
        playhead.report(frame);
        visit(frame);
    }
    throwIfStopped(playhead.model());
}

void forEachEvent(const SharedScene& scene, FrameIndex last,
                  const std::function<void(const Event&)>& visit) {
    // An event waits here until no late report can come before it.
    std::vector<Event> waiting;
    const auto visitUpTo = [&](FrameIndex index) {
        const auto settled = std::ranges::upper_bound(waiting, index, {}, &Event::frame);
        std::for_each(waiting.begin(), settled, visit);
        waiting.erase(waiting.begin(), settled);
    };
    const FrameIndex end = std::min(last + kEventDelay, scene->lastFrame());
    Playhead playhead(scene);
    Frame frame;
    for (FrameIndex index = 0; index <= end && advanceUnlessStopped(playhead, index); ++index) {
        playhead.report(frame);
        for (const Event& event : frame.events) {
            waiting.insert(std::ranges::upper_bound(waiting, event.time, {}, &Event::time), event);
        }
        visitUpTo(index - kEventDelay);
    }
    visitUpTo(last);
    if (playhead.frame() <= last) throwIfStopped(playhead.model());
}

void forEachFault(const SharedScene& scene, FrameIndex last,
                  const std::function<void(const Event&)>& visit) {
    const Log& log = scene->log();
    const double pace = scene->model()->playsLog() ? log.rowsPerFrame : 1;
    SharedScene judged = scene;
    if (pace != 1) {
        Scene finer = retimed(*scene, scene->start().number(scene->kind().frameMillis()) / pace);
        finer.setLog({log.name, log.finer});
        judged = std::make_shared<const Scene>(std::move(finer));
        last = last < log.lastFrame() ? std::llround(static_cast<double>(last) * pace) : kLastFrame;
    }
    forEachEvent(judged, last, [&](Event event) {
        if (!event.type->isFault()) return;
        const double scale = std::pow(pace, rateOrder(event.type->unit));
        event.time = std::min(event.time / pace, static_cast<double>(scene->lastFrame()));
        event.found *= scale;
        event.expected *= scale;
        visit(event);
    });
}

Cells summarise(const SharedScene& scene, FrameIndex last, const StopToken& stop) {
    last = std::min(last, scene->lastFrame());
    const std::unique_ptr<Tally> tally = scene->kind().startTally();
    for (Playhead playhead(scene);; playhead.advance()) {
        throwIfStopped(playhead.model());
        tally->add(playhead.model(), playhead.frame());
        if (playhead.frame() == last || stop.isRequested()) return tally->totals();
    }
}

namespace {

struct TakenStep {
    FrameIndex frame = 0;  ///< the frame that the step leads to
    SharedSetup setup;
    ModelState before;
    ModelState after;
};

/// The run's steps up to `last`, except those with an edit or a placement.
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
    if (!spec.isBroughtByUser || spec.playsLog()) return std::nullopt;

    std::optional<FrameIndex> first;
    if (Playhead(scene).model().save() != Playhead(scene).model().save()) first = 0;
    std::vector<TakenStep> steps = plainSteps(scene, first ? 0 : std::min(last, kMostFrames));
    // Replaying in reverse order exposes anything that a step keeps outside the saved state.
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
