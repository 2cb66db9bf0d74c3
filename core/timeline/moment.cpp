#include "core/timeline/moment.hpp"

namespace hillhop {
namespace {

constexpr FrameIndex kTrailFrames = 60;

std::optional<Moment> replayAround(Run& run, FrameIndex frame, bool lookAhead,
                                   const Proceed& proceed) {
    // Replays from `first` to `last`, and lists the poses and those at which the ground changes.
    const auto follow = [&](FrameIndex first, FrameIndex last, std::vector<Pose>& poses,
                            std::vector<std::size_t>& newGround) {
        std::optional<Playhead> playhead = run.reach(first, proceed);
        while (playhead) {
            poses.push_back(playhead->model().pose());
            if (playhead->frame() == last) break;
            const SharedSetup before = playhead->setup();
            run.advance(*playhead);
            if (playhead->setup() != before && !playhead->setup()->hasGroundOf(*before))
                newGround.push_back(poses.size());
            if (proceed && !proceed(playhead->frame())) playhead.reset();
        }
        return playhead;
    };
    std::vector<Pose> trail;
    std::vector<Pose> ahead;
    std::vector<std::size_t> changesBehind;
    std::vector<std::size_t> changesAhead;
    std::optional<Playhead> playhead =
        follow(std::max<FrameIndex>(0, frame - kTrailFrames), frame, trail, changesBehind);
    if (!playhead || (lookAhead && !follow(frame, frame + kFramesAhead, ahead, changesAhead)))
        return std::nullopt;
    const std::size_t older = changesBehind.empty() ? 0 : changesBehind.back();
    const std::size_t newer = changesAhead.empty() ? 0 : ahead.size() - changesAhead.front();
    return Moment{std::move(*playhead), std::move(trail), std::move(ahead), older, newer};
}

}  // namespace

std::optional<Inset> Moment::nearestMagnifier(DrawRequest request) const {
    if (!nearestContact) return std::nullopt;
    request.instant = {};
    // The rest of that frame's picture is not wanted.
    request.visible = Rect::around(nearestContact->model().pose().at, Vec2(request.pixel));
    std::optional<Inset> inset = nearestContact->explainer()->explain(request).inset;
    if (!inset) return std::nullopt;
    inset->isDimmed = true;
    inset->frame = nearestContact->frame();
    inset->title = (*inset->frame < playhead.frame() ? Text::tr("Last contact: frame %1")
                                                     : Text::tr("Next contact: frame %1"))
                       .arg(static_cast<double>(*inset->frame));
    return inset;
}

SharedMoment capture(Run& run, FrameIndex frame, const Proceed& proceed) {
    bool goesOn = true;
    const Proceed watched = [&](FrameIndex reached) {
        return goesOn = !proceed || proceed(reached);
    };
    std::optional<Moment> moment = replayAround(run, frame, true, proceed);
    if (moment && moment->playhead.model().isAirborne()) {
        if (const std::optional<FrameIndex> nearest = run.nearestContact(frame, watched))
            moment->nearestContact = run.reach(*nearest, watched);
    }
    return moment && goesOn ? std::make_shared<const Moment>(std::move(*moment)) : nullptr;
}

SharedMoment captureGhost(Run& run, FrameIndex frame, const Proceed& proceed) {
    std::optional<Moment> moment = replayAround(run, frame, false, proceed);
    return moment ? std::make_shared<const Moment>(std::move(*moment)) : nullptr;
}

}  // namespace hillhop
