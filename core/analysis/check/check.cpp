#include "core/analysis/check/check.hpp"

#include "core/analysis/report.hpp"
#include "core/hills/ball_model.hpp"
#include "core/io/levels/geometry.hpp"
#include "core/params/wording.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop {

Conclusion conclusionOn(const hills::Losses& losses, hills::Cause cause, const Scene& scene) {
    return {Text::tr("%1 % of the lost energy went to %2.")
                .arg(100 * losses.shareOf(cause), 0)
                .arg(causesOfLoss()[static_cast<std::size_t>(cause)].noun),
            adviceOn(cause, scene)};
}

std::vector<Text> caveatsOf(const LogFindings& findings) {
    std::vector<Text> caveats;
    if (findings.mayRollOrSlide)
        caveats.push_back(
            Text::tr("A ball that rolls and one that slides with friction fit this log alike, so "
                     "neither is blamed."));
    if (findings.lacksGravity) {
        caveats.push_back(findings.slider
                              ? Text::tr("No flight shows the gravity, so the losses are by the "
                                         "pull of the slopes. Give gravity.normal to be sure.")
                              : Text::tr("No flight shows the gravity, so the losses are by the "
                                         "scene's own. Give the game's as gravity.normal."));
    }
    return caveats;
}

Text accountOf(const Event& fault) {
    // Jitter is often under a pixel.
    const int decimals = std::max(std::abs(fault.found), std::abs(fault.expected)) < 2 ? 2 : 1;
    return Text(fault.type->account)
        .arg(quantity(fault.found, fault.type->unit, decimals))
        .arg(quantity(fault.expected, fault.type->unit, decimals));
}

std::optional<GoalProgress> progressOf(const SharedScene& scene, FrameIndex last) {
    const std::optional<ParamId> zones = scene->start().find("zones");
    if (!zones) return std::nullopt;
    std::vector<Rect> goals;
    for (const Zone& zone : scene->start().zones(*zones).get()) {
        if (zone.kind == ZoneKind::Goal) goals.push_back(levels::boundsOf(zone.shape.subpaths()));
    }
    if (goals.empty()) return std::nullopt;

    GoalProgress progress;
    for (Playhead playhead(scene);; playhead.advance()) {
        const auto& model = static_cast<const hills::BallModel&>(playhead.model());
        throwIfStopped(model);
        const Vec2 centre = model.pose().at;
        for (const Rect& goal : goals) {
            const double apart =
                distance(centre, Vec2(goal.x.clamp(centre.x), goal.y.clamp(centre.y)));
            if (apart < progress.nearest)
                progress = {.nearest = apart, .nearestAt = playhead.frame()};
        }
        progress.time = model.finish().goal;
        progress.hazard = model.finish().hazard;
        if (progress.time || progress.hazard || playhead.frame() >= last) return progress;
    }
}

Text accountOf(const GoalProgress& goal) {
    if (goal.time) return Text::tr("The goal is reached at %1.").arg(timeText(*goal.time));
    const Text miss = Text::tr("The goal is not reached: the ball comes within %1 of it, at %2.")
                          .arg(quantity(goal.nearest, Unit::Pixels, 0))
                          .arg(timeText(static_cast<double>(goal.nearestAt)));
    return goal.hazard
               ? Text::tr("%1 It meets a hazard at %2.").arg(miss).arg(timeText(*goal.hazard))
               : miss;
}

}  // namespace hillhop
