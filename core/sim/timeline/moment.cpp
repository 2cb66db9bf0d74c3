#include "core/sim/timeline/moment.hpp"

#include <utility>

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

namespace {

/// A path over edited ground is labelled this many frames from the change, clear of the body.
constexpr std::size_t kNameOffset = 10;

/// A line through `poses`, broken where the body was teleported.
void addPath(Picture& picture, Role role, std::span<const Pose> poses, double opacity) {
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < poses.size(); ++i) {
        points.push_back(poses[i].at);
        if (i + 1 == poses.size() || !poses[i].leadsTo(poses[i + 1])) {
            picture.add(role, shape::Line{std::exchange(points, {})}, opacity);
        }
    }
}

void addTrail(Picture& picture, const Moment& moment, double blend) {
    const std::span<const Pose> whole = moment.trail;
    addPath(picture, Role::OtherGroundPath, whole.first(moment.trailOnOtherGround), 1);
    const std::span<const Pose> recent = whole.subspan(moment.trailOnOtherGround);
    std::vector<Pose> trail(recent.begin(), recent.end());
    if (trail.size() < 2) return;
    const Pose& previous = trail[trail.size() - 2];
    if (previous.leadsTo(trail.back())) trail.back().at = lerp(previous.at, trail.back().at, blend);

    constexpr std::size_t kFramesPerShade = 6;
    double opacity = 0.9;
    for (std::size_t end = trail.size() - 1; end > 0; opacity *= 0.78) {
        const std::size_t count = std::min(end, kFramesPerShade);
        end -= count;
        addPath(picture, Role::Trail, std::span(trail).subspan(end, count + 1), opacity);
    }
}

}  // namespace

Picture drawTrails(const Moment& moment, double blend, const OverlaySet& overlays) {
    Picture picture;
    const auto name = [&](const Pose& pose, const Text& words) {
        picture.add(Role::OtherGroundPath, shape::Label{pose.at, words});
    };
    if (overlays.has(kTrail)) {
        addTrail(picture, moment, blend);
        if (const std::size_t older = moment.trailOnOtherGround)
            name(moment.trail[older - std::min<std::size_t>(older, kNameOffset)],
                 Text::tr("before the ground changed"));
    }
    if (overlays.has(kPathAhead)) {
        const std::span<const Pose> ahead = moment.ahead;
        const std::span<const Pose> later = ahead.last(moment.aheadOnOtherGround);
        addPath(picture, Role::PathAhead, ahead.first(ahead.size() - later.size()), 1);
        addPath(picture, Role::OtherGroundPath, later, 1);
        if (!later.empty())
            name(later[std::min(later.size() - 1, kNameOffset)],
                 Text::tr("after the ground changes"));
    }
    return picture;
}

Picture drawGhostGround(const Moment& ghost, const Moment& main, const Rect& visible,
                        double pixel) {
    Picture picture;
    if (ghost.playhead.setup()->hasGroundOf(*main.playhead.setup())) return picture;
    const auto shared = main.playhead.explainer()->groundLines(visible, pixel);
    for (std::vector<Vec2>& line : ghost.playhead.explainer()->groundLines(visible, pixel)) {
        if (std::ranges::find(shared, line) == shared.end())
            picture.add(Role::Surface, shape::Line{std::move(line)});
    }
    return picture;
}

Picture drawGhost(const Moment& moment, double blend) {
    Picture picture;
    addTrail(picture, moment, blend);
    if (moment.playhead.isUnderWay()) picture.append(moment.playhead.explainer()->body(blend));
    return picture;
}

}  // namespace hillhop
