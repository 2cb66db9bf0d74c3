#include "core/hills/ball_model.hpp"

#include <utility>

#include "core/ground/zone_map.hpp"
#include "core/hills/columns.hpp"
#include "core/hills/diagnosis/faults.hpp"
#include "core/hills/drawing/ball_explainer.hpp"
#include "core/hills/events.hpp"

namespace hillhop::hills {

std::shared_ptr<const World> BallModel::enter(const SharedSetup& setup) {
    return std::exchange(world_, {setup, &dynamic_cast<const World&>(*setup)});
}

Pose BallModel::pose() const {
    const Ball now = ball();
    return {now.centre, now.wrapped, pickUps()};
}

Positions BallModel::positions(FrameIndex frame) const {
    const Trail* centres = &trail();
    return {[centres, frame](FrameIndex at) { return centres->at(static_cast<int>(frame - at)); },
            frame - centres->size() + 1, frame};
}

Ball BallModel::ballAt(double blend) const {
    const Ball before = ballBefore();
    Ball between = ball();
    if (between.wrapped != before.wrapped) return between;
    between.centre = lerp(before.centre, between.centre, blend);
    between.velocity = lerp(before.velocity, between.velocity, blend);
    between.angle = std::lerp(before.angle, between.angle, blend);
    return between;
}

template <class Visit>
void BallModel::forEachZoneEvent(FrameIndex frame, const Visit& visit) const {
    const Ball before = ballBefore();
    const Ball now = ball();
    if (frame == 0 || before.wrapped != now.wrapped) return;
    // A model that knows only its frames moves along the chord, and has its events in the frame.
    const std::optional<double> topSpeed = topSpeedInStep();
    const auto placeAt = [&](double share) {
        const bool isBetween = topSpeed && share > 0 && share < 1;
        return isBetween ? placeInStep(share).value() : lerp(before.centre, now.centre, share);
    };
    const auto enter = [&](ZoneKind kind, double share) {
        visit(Event{static_cast<double>(frame) - (topSpeed ? 1 - share : 0),
                    kind == ZoneKind::Goal ? &kGoal : &kHazard, placeAt(share)});
    };
    world_->zoneMap->forEachEntry(
        {std::cref(placeAt), topSpeed.value_or(distance(before.centre, now.centre))},
        std::cref(enter));
}

void BallModel::passZones(Finish& finish) const {
    ++finish.frame;
    if (finish.hazard) return;
    forEachZoneEvent(finish.frame, [&](const Event& entry) {
        if (finish.hazard) return;
        if (entry.type == &kGoal) {
            finish.goal = finish.goal.value_or(entry.time);
        } else {
            finish.hazard = entry.time;
            finish.hazardX = entry.at.x + ball().wrapped;
        }
    });
}

void BallModel::report(Frame& frame) const {
    const Ball now = ball();
    const double clearance = world_->clearance(now);
    addEvents(frame);
    if (world_->zoneMap) {
        forEachZoneEvent(frame.index, [&](const Event& entry) {
            frame.events.insert(
                std::ranges::upper_bound(frame.events, entry.time, {}, &Event::time), entry);
        });
    }
    findFaults(*this, now, clearance, frame);
    if (hasJustFallen(frame.index))
        frame.events.push_back({static_cast<double>(frame.index), &kFell, now.centre});
    findTrailFaults(*this, now, clearance, frame);
    const EnergyAccount account = energy();
    const double mechanical = frame.hasCommonZero
                                  ? account.kinetic + account.spin + account.potential
                                  : now.energy(world_->gravity.normal);
    readInto(frame.cells, ballColumns(),
             BallReport{now, largestPush(), clearance, mechanical, account, touches()});
}

bool BallModel::hasFallen(const Ball& ball) const {
    const double radius = world_->ball.radius;
    // A ball that flies off the end of a level has not fallen until it is below all the ground.
    const std::optional<Rect> level = world_->ground->bounds();
    if (level && world_->gravity.normal > 0 && ball.centre.y - radius < level->y.to) return false;
    return ball.contacts == 0 && world_->ground->isOutOfReach(ball.centre, ball.velocity, radius);
}

bool BallModel::hasJustFallen(FrameIndex frame) const {
    return hasFallen(ball()) && (frame == 0 || !hasFallen(ballBefore()));
}

std::unique_ptr<Explainer> BallModel::explainer() const {
    return std::make_unique<BallExplainer>(*this);
}

Placement BallModel::startOf(const Placement& placement, bool held) const {
    const Vec2 pull(0, world_->gravity.when(held));
    const Vec2 velocity = placement.velocity ? *placement.velocity - pull : ball().velocity;
    const Vec2 centre = placement.centre - velocity - shareOfFall().value() * pull;
    return {placement.frame, world_->ground->lifted(centre, world_->ball.radius),
            placement.velocity ? std::optional(velocity) : std::nullopt};
}

Arrival BallModel::arrivalAt(const Event& landing) const {
    const Vec2 velocity = ballBefore().velocity + Vec2(0, world_->gravity.when(ball().held));
    if (const std::optional<Push> push = largestPush(); push && push->a != push->b)
        return Arrival::between(velocity, push->b - push->a);
    const std::optional<GroundContact> closest =
        world_->query(ball().passage).nearest(landing.at, 2 * world_->ball.radius + 1);
    return closest ? Arrival::between(velocity, quarterTurn(landing.at - closest->at)) : Arrival();
}

double BallModel::lawfulGain(const Ball& before, const Ball& now) const {
    // Energy is reckoned at the usual gravity, so a dive adds to it.
    const GravitySettings& gravity = world_->gravity;
    return std::abs(gravity.when(now.held) - gravity.normal) *
           std::abs(now.centre.y - before.centre.y);
}

}  // namespace hillhop::hills
