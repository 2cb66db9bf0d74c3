#include "core/analysis/check/loss_scan.hpp"

#include "core/analysis/report.hpp"
#include "core/hills/ball_model.hpp"
#include "core/hills/diagnosis/measured_ball.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop {
namespace {

/// The values of a model with no forces say nothing of its ball, so that is measured as a log's is.
Values valuesShownBy(const Log& run, Values values) {
    const auto set = [&](std::string_view key, const std::optional<Estimate>& measured) {
        values.set(values.address(key), std::max(0.0, measured.value_or(Estimate()).value));
    };
    set("air.drag", {});
    const hills::MeasuredBall ball = hills::measureBall(values, run, true);
    set("material.friction", ball.friction);
    set("material.restitution", ball.restitution);
    set("material.inertia", ball.inertia);
    set("air.damping", ball.damping);
    set("air.drag", ball.drag);
    set("material.rolling", {});
    if (ball.topSpeed) set("speed.max", ball.topSpeed);
    return values;
}

/// Each stretch between edits is a path of its own.
hills::Losses lossesOfModel(const SharedScene& scene, FrameIndex last, const StopToken& stop) {
    constexpr std::size_t kLongestStretch = 100'000 * LogRow::kWidth;
    hills::LossTally tally;
    for (Playhead playhead(scene); playhead.frame() < last && !stop.isRequested();) {
        const auto& model = static_cast<const hills::BallModel&>(playhead.model());
        // An endless fall would outweigh all that happened on the ground.
        if (model.hasFallen(model.ball())) break;
        const FrameIndex first = playhead.frame();
        const Values values = playhead.values();
        std::vector<double> cells;
        Pose pose;
        do {
            throwIfStopped(model);
            pose = model.pose();
            const hills::Ball ball = model.ball();
            std::ranges::copy(LogRow{ball.centre, ball.velocity, ball.held}.cells(),
                              back_inserter(cells));
            playhead.advance();
        } while (playhead.frame() <= last && !playhead.wasJustEdited() &&
                 pose.leadsTo(model.pose()) && cells.size() < kLongestStretch &&
                 !model.hasFallen(model.ball()));
        const Log run{.rows = Rows(LogRow::kWidth, std::move(cells))};
        tally.add(hills::World(model.touches() ? values : valuesShownBy(run, values)), run, 0,
                  first);
    }
    return tally.losses();
}

}  // namespace

hills::Losses LossScan::lossesOf(const SharedScene& scene, FrameIndex last, const StopToken& stop) {
    if (!scene->model()->playsLog()) return lossesOfModel(scene, last, stop);
    const Log& log = scene->log();
    if (last < log.lastFrame()) {
        const auto kept = static_cast<std::size_t>(last) + 1;
        hills::LossTally part;
        part.add(hills::World(scene->start()),
                 {.rows = log.rows.spliced(kept, log.rows.size() - kept, {})});
        return part.losses();
    }
    const FrameIndex known = scanned_ ? scanned_->log().lastFrame() : 0;
    // The last rows of a growing log get better velocities, but keep their places.
    const bool hasGrown = scanned_ && known <= log.lastFrame() &&
                          firstDifference(*scanned_, *scene).value_or(kLastFrame) >
                              std::max<FrameIndex>(0, known - kEventDelay);
    if (!hasGrown) tally_ = {};
    tally_.add(hills::World(scene->start()), log, hasGrown ? known + 1 : 0);
    scanned_ = scene;
    return tally_.losses();
}

}  // namespace hillhop
