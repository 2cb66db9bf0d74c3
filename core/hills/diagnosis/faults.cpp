#include "core/hills/diagnosis/faults.hpp"

#include "core/hills/diagnosis/detectors.hpp"
#include "core/hills/events.hpp"

namespace hillhop::hills {

namespace {

void addFault(Frame& frame, const EventType& type, const Ball& ball,
              const std::optional<Finding>& finding) {
    if (!finding) return;
    frame.events.push_back(
        {static_cast<double>(frame.index), &type, ball.centre, finding->found, finding->expected});
}

/// The energy from the speed v, which the arcade models carry from contact to contact instead of
/// the velocity.
double storedEnergy(const World& world, Ball ball) {
    ball.velocity = {ball.speed, 0};
    return ball.energy(world.gravity.normal);
}

std::optional<Finding> findSurge(const BallModel& model, const Ball& before, const Ball& now) {
    const World& world = model.world();
    const double gained = storedEnergy(world, now) - storedEnergy(world, before);
    const double lawful = model.lawfulGain(before, now);
    const double margin =
        0.02 * square(before.speed) + world.gravity.normal * world.ball.radius / 4 + 1;
    const bool wasDriven = now.work > before.work;
    return gained > lawful + margin && !wasDriven ? std::optional(Finding{gained, lawful})
                                                  : std::nullopt;
}

/// False underground or across a wrap, where other faults already explain the motion.
bool isTrailSound(const BallModel& model, const Ball& now, double clearance) {
    return clearance >= -model.world().ball.radius && now.wrapped == model.ballBefore().wrapped;
}

}  // namespace

void findFaults(const BallModel& model, const Ball& now, double clearance, Frame& frame) {
    const World& world = model.world();
    const Ball before = model.ballBefore();
    const Evidence evidence(model, now);
    const bool isRecorded = model.noise().has_value();
    const double radius = world.ball.radius;
    const double shift = now.wrapped - before.wrapped;

    // The margins are wide, so that what is flagged is plain to the eye.
    const double moved = distance(before.centre, now.centre + Vec2(shift, 0));
    double pace = std::max({length(before.velocity), length(now.velocity), now.speed}) +
                  world.gravity.when(now.held);
    if (isRecorded) pace = std::max(pace, recordedPace(evidence));
    if (moved > joltingMove(pace, radius) && !evidence.mayBeDriven())
        addFault(frame, kJolt, now, Finding{moved, pace});
    addFault(
        frame, kSurge, now,
        isRecorded ? findRecordedSurge(evidence, before.speed) : findSurge(model, before, now));

    const double depth = radius / 10 + 4 * evidence.noise;
    if (clearance >= -depth || (isRecorded && world.ground->isAtCrossing(now.centre))) return;
    const double earlier = frame.index == 0 ? 0 : world.clearance(before);
    if (earlier >= -depth && !(isRecorded && wasRecentlySunk(evidence, depth)))
        addFault(frame, kSunk, now, Finding{-clearance, depth});
    if (clearance < -radius && earlier >= -radius)
        addFault(frame, kLost, now, Finding{-clearance - radius, moved});
}

bool wasJustLost(const BallModel& model, const Ball& now, double clearance, FrameIndex frame) {
    if (isTrailSound(model, now, clearance))
        return findTunnel(Evidence(model, now), clearance).has_value();
    if (clearance >= -model.world().ball.radius) return false;
    Frame judged{.index = frame};
    findFaults(model, now, clearance, judged);
    return std::ranges::count(judged.events, &kLost, &Event::type) > 0;
}

void findTrailFaults(const BallModel& model, const Ball& now, double clearance, Frame& frame) {
    if (!isTrailSound(model, now, clearance)) return;
    const Evidence evidence(model, now);
    addFault(frame, kPassedThrough, now, findTunnel(evidence, clearance));
    addFault(frame, kSnag, now, findSnag(evidence));
    addFault(frame, kJitter, now, findJitter(evidence, clearance));
}

}  // namespace hillhop::hills
