#include "core/jump/game.hpp"

namespace hillhop::jump {

Game::Game(const World& world) : course(world.jump) {
    const JumpSettings& first = world.jump;
    if (first.distance == 0) return;
    const Vec2 landing =
        first.distance * axisOf(first.direction) + first.offset * axisOf(turned(first.direction));
    flight = Flight{.leap = course.leap(world), .to = landing, .scripted = true};
    activity = Activity::Flying;
}

bool Game::play(const World& world, bool down) {
    const bool pressed = down && !held;
    ++frame;
    held = down;
    awaitsRelease = awaitsRelease && down;
    switch (activity) {
        case Activity::Ready:
            if (!down && heldFrames > 0) {
                takeOff(world);
                return fly(world);
            }
            if (!down || awaitsRelease) break;
            activity = Activity::Charging;
            flight.reset();
            heldFrames = pressed ? 1 : heldFrames + 1;
            break;
        case Activity::Charging:
            if (down) {
                ++heldFrames;
                break;
            }
            takeOff(world);
            return fly(world);
        case Activity::Flying: return fly(world);
        case Activity::Falling:
            // A piece that settles may yet stand, and then the press counts from here.
            if (down && !flight->outcome) heldFrames = pressed ? 1 : heldFrames + 1;
            break;
        case Activity::Over:
            if (pressed) tryAgain(world);
            break;
    }
    return false;
}

Vec2 Game::landingAfter(const World& world, double hold) const {
    const Leap leap = course.leap(world);
    const Vec2 groundAim =
        unitOr(toGround(leap.target.centre - stance.foot), toGround(axisOf(leap.direction)));
    return stance.foot + std::min(hold * world.jump.rate, world.jump.max) * toScreen(groundAim);
}

void Game::takeOff(const World& world) {
    flight = Flight{.leap = course.leap(world),
                    .from = stance.foot,
                    .to = landingAfter(world, heldFrames),
                    .takeoff = frame - 1,
                    .charge = charge(world)};
    heldFrames = 0;
    activity = Activity::Flying;
}

bool Game::fly(const World& world) {
    const double share =
        std::min(1.0, static_cast<double>(frame - flight->takeoff) / world.jump.flightFrames);
    stance = {.foot = lerp(flight->from, flight->to, share), .height = arcHeight(world, share)};
    if (share < 1) {
        stance.tilt = std::copysign(2 * kPi * smoothstep(share), axisOf(flight->leap.direction).x);
        return false;
    }
    flight->touchdown = frame;
    activity = Activity::Falling;
    return true;
}

void Game::decide(Outcome outcome, double edgeDistance) {
    flight->outcome = outcome;
    flight->decided = frame;
    flight->edgeDistance = edgeDistance;
    if (!stands(outcome)) heldFrames = 0;
}

void Game::finish(const World& world) {
    if (!stands(*flight->outcome)) {
        activity = Activity::Over;
        return;
    }
    activity = Activity::Ready;
    stance = {.foot = stance.foot};
    if (flight->outcome == Outcome::Stay) return;
    ++score;
    lastScored = frame;
    formerStart = course.leap(world).start.centre;
    course.extend(world);
}

void Game::resizeBoxes(const World& world) {
    if (!flight) return;
    for (Box* box : {&flight->leap.start, &flight->leap.target})
        box->top = world.topOf(box->number);
}

void Game::tryAgain(const World& world) {
    activity = Activity::Ready;
    stance = {.foot = course.leap(world).start.centre};
    flight.reset();
    awaitsRelease = true;
    score = 0;
    ++attempt;
}

}  // namespace hillhop::jump
