#include "core/timeline/paths.hpp"

#include <utility>

namespace hillhop {
namespace {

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

void addTrail(Picture& picture, std::vector<Pose> trail, double blend) {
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

Picture drawPaths(const Moment& moment, double blend, const OverlaySet& overlays) {
    Picture picture;
    if (overlays.has(kTrail)) addTrail(picture, moment.trail, blend);
    if (overlays.has(kPathAhead)) addPath(picture, Role::PathAhead, moment.ahead, 1);
    return picture;
}

Picture drawGhost(const Moment& moment, double blend) {
    Picture picture;
    addTrail(picture, moment.trail, blend);
    picture.append(moment.playhead.explainer()->body(blend));
    return picture;
}

}  // namespace hillhop
