#include "core/timeline/trails.hpp"

#include <utility>

namespace hillhop {
namespace {

/// A stretch over other ground is named this many frames from the change, clear of the body.
constexpr std::size_t kNameOffset = 10;

/// A line through `poses`, broken where the body was moved rather than moving.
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

Picture drawGhost(const Moment& moment, double blend) {
    Picture picture;
    addTrail(picture, moment, blend);
    if (moment.playhead.isUnderWay()) picture.append(moment.playhead.explainer()->body(blend));
    return picture;
}

}  // namespace hillhop
