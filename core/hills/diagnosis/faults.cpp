#include "core/hills/diagnosis/faults.hpp"

#include "core/hills/diagnosis/detectors.hpp"
#include "core/hills/diagnosis/real_ball.hpp"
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

/// How many earlier frames a log's frame is compared with. One is not enough, since a move that
/// contains a bounce understates the speed, and noise may repeat a fault.
constexpr int kFramesCompared = 8;

/// The most speed that the moves before the latest account for.
double recordedPace(const Evidence& evidence) {
    const Trail& trail = evidence.trail;
    double pace = 0;
    for (int ago = 1; ago <= kFramesCompared && ago + 1 < trail.size(); ++ago)
        pace = std::max(pace, length(trail.move(ago)));
    return pace + evidence.mostGravity() + 8 * evidence.noise.deviation;
}

/// A move that is out of line with the moves on both sides, which agree with each other: the ball
/// was put elsewhere, for good or for one frame.
std::optional<Finding> findDisplacement(const Evidence& evidence, const Positions& path,
                                        FrameIndex frame) {
    if (frame - 3 < path.first || frame + 3 > path.last) return std::nullopt;
    const Vec2 usual = path.move(frame - 1);
    const double doubt = 2 * evidence.mostGravity() + 6 * evidence.noise.deviation;
    const double shift = distance(path.move(frame), usual);
    if (shift <= doubt + std::max(2.0, evidence.radius / 4)) return std::nullopt;
    const auto isUsual = [&](FrameIndex other) {
        return distance(path.move(other), usual) <= std::min(2 * doubt, shift / 3);
    };
    const bool comesBack =
        distance(path.move(frame) + path.move(frame + 1), 2.0 * usual) <= shift / 3;
    const bool isAlone = isUsual(frame - 2) && (comesBack || isUsual(frame + 1)) &&
                         isUsual(frame + 2) && isUsual(frame + 3);
    return isAlone ? std::optional(Finding{length(path.move(frame)), length(usual)}) : std::nullopt;
}

bool wasRecentlySunk(const Evidence& evidence, double depth) {
    for (int ago = 1; ago <= kFramesCompared && ago < evidence.trail.size(); ++ago) {
        if (evidence.ground.clearance(evidence.trail.at(ago)) < -depth) return true;
    }
    return false;
}

bool isInGate(const Evidence& evidence, Vec2 centre) {
    const std::optional<GroundContact> touch = evidence.ground.contact(centre, 0);
    return touch && touch->surface != nullptr && touch->surface->oneWay != Vec2();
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
    const bool isRecorded = model.mover() == Mover::Log;
    const double radius = world.ball.radius;
    const double shift = now.wrapped - before.wrapped;

    // The margins are wide, so that what is flagged is plain to the eye.
    const double moved = distance(before.centre, now.centre + Vec2(shift, 0));
    double pace = std::max({length(before.velocity), length(now.velocity), now.speed}) +
                  world.gravity.when(now.held);
    if (isRecorded) pace = std::max(pace, recordedPace(evidence));
    if (moved > joltingMove(pace, radius) && !evidence.mayBeDriven()) {
        addFault(frame, kJolt, now, Finding{moved, pace});
    } else if (isRecorded) {
        addFault(frame, kJolt, now,
                 findDisplacement(evidence, model.positions(frame.index), frame.index));
    }
    if (!isRecorded) addFault(frame, kSurge, now, findSurge(model, before, now));

    const double depth = radius / 10 + 5 * evidence.noise.deviation;
    if (clearance >= -depth || (isRecorded && world.ground->isAtCrossing(now.centre))) return;
    const double earlier = frame.index == 0 ? 0 : world.clearance(before);
    // Between two rows a ball may have entered a gate from its open side.
    const bool isExcused =
        isRecorded && (wasRecentlySunk(evidence, depth) || isInGate(evidence, now.centre));
    if (earlier >= -depth && !isExcused) addFault(frame, kSunk, now, Finding{-clearance, depth});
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
    addFault(frame, kJitter, now, findJitter(evidence, clearance));

    // A game may stop its ball at the goal, or when it dies.
    const Finish& finish = model.finish();
    const std::optional<double> end = finish.hazard ? finish.hazard : finish.goal;
    if (end && static_cast<double>(frame.index) < *end + Trail::kLength) return;
    const PathOnGround ball(model.world(), model.positions(frame.index));
    const Mover mover = model.mover();
    // A collision is judged by what follows it too, which only a log knows at once.
    const FrameIndex judged = frame.index - (mover == Mover::Log ? 0 : Arc::kFewestRows);
    static_assert(Arc::kFewestRows <= kEventDelay);
    for (const std::optional<Event>& fault :
         {judgeCollision(ball, judged, mover),
          mover != Mover::Model ? judgeRest(ball, frame.index) : std::nullopt}) {
        // A script's surge has been found from its own speed.
        if (fault && (fault->type != &kSurge || mover == Mover::Log))
            frame.events.push_back(*fault);
    }
}

}  // namespace hillhop::hills
