#include "core/hills/play/chase_camera.hpp"

namespace hillhop::hills {

namespace {

constexpr double kAspect = 9.0 / 16;
constexpr double kRoomBehind = 0.2;  ///< of the width
constexpr double kRoomBelow = 0.17;  ///< of the height, under the lowest ground
/// The eased width aims at this many times what is needed, so that it is seldom clamped.
constexpr double kSlack = 1.15;

double framesIn(const World& world, double seconds) {
    return std::max(2.0, 1000 * seconds / world.frameMillis);
}

double narrowestView(const World& world) {
    return std::max(900.0, 12 * world.ball.radius);
}

/// The y of the lowest ground near the ball, or of the ball once it has fallen below that.
double lowestGround(const World& world, const Ball& ball) {
    const double x = ball.centre.x;
    return std::max(ball.centre.y,
                    world.ground->floorOver(Interval{x, x}.grown(narrowestView(world) / 2)));
}

/// How far the ball gets in a second, if it spends that on a dive to the lowest ground.
double reachOf(const World& world, const Ball& ball, double floor) {
    const double gravity = std::max(world.gravity.normal, world.gravity.dive);
    const double frames = 1000 / world.frameMillis;
    const double speed = std::max(ball.speed, length(ball.velocity));
    const double dived =
        std::sqrt(square(speed) + 2 * gravity * std::max(0.0, floor - ball.centre.y));
    const double fastest =
        std::min({dived, speed + gravity * frames, std::max(speed, world.speed.to)});
    return frames * (speed + 2 * fastest) / 3;
}

double placeFor(const World& world, const Ball& ball) {
    const bool goesLeft = ball.velocity.x == 0 ? world.travel() < 0 : ball.velocity.x < 0;
    return goesLeft ? 1 - kRoomBehind : kRoomBehind;
}

}  // namespace

void ChaseCamera::Eased::approach(double goal, double goalRate, double frames) {
    // The spring's exact motion over one frame, which is stable at any stiffness.
    const double stiffness = 2 / frames;
    const double off = value - (goal - goalRate);
    const double drift = rate - goalRate + stiffness * off;
    const double decay = std::exp(-stiffness);
    value = goal + (off + drift) * decay;
    rate = goalRate + (rate - goalRate - stiffness * drift) * decay;
}

void ChaseCamera::cutTo(const World& world, const Ball& ball) {
    x_ = {ball.centre.x, ball.velocity.x};
    floor_ = {lowestGround(world, ball)};
    place_ = {placeFor(world, ball)};
    width_ = {kSlack * neededWidth(world, ball)};
    shownWidth_ = width_.value;
}

void ChaseCamera::follow(const World& world, const Ball& ball) {
    x_.approach(ball.centre.x, ball.velocity.x, framesIn(world, 0.3));
    const double floor = lowestGround(world, ball);
    floor_.approach(floor,
                    floor == ball.centre.y ? ball.velocity.y : world.overallSlope() * x_.rate,
                    framesIn(world, 0.5));
    place_.approach(placeFor(world, ball), 0, framesIn(world, 1.2));
    const double needed = neededWidth(world, ball);
    // The camera zooms out quickly, and in slowly.
    width_.approach(kSlack * needed, 0,
                    framesIn(world, kSlack * needed > width_.value ? 0.25 : 1.5));
    shownWidth_ = std::max(width_.value, needed);
}

double ChaseCamera::neededWidth(const World& world, const Ball& ball) const {
    const double margin = 2 * world.ball.radius;
    const double reach = reachOf(world, ball, floor_.value);
    // While the ball turns round, look ahead only by one second at its present speed.
    const double forwards = placeFor(world, ball) < 0.5 ? 1 : -1;
    const bool isTurning = std::abs(place_.value - placeFor(world, ball)) > 0.05;
    const double ahead = isTurning ? std::abs(ball.velocity.x) * 1000 / world.frameMillis : reach;
    Interval x{ball.centre.x, ball.centre.x};
    x.include(ball.centre.x + forwards * ahead);
    x = x.grown(margin);
    Interval y{ball.centre.y, ball.centre.y};
    if (const double top = world.ground->topAt(ball.centre.x); top < kInfinity && top > y.to)
        y.include(top);
    y = y.grown(margin);
    return std::max({narrowestView(world), (x_.value - x.from) / place_.value,
                     (x.to - x_.value) / (1 - place_.value),
                     (floor_.value - y.from) / ((1 - kRoomBelow) * kAspect),
                     (y.to - floor_.value) / (kRoomBelow * kAspect)});
}

Rect ChaseCamera::bounds() const {
    const double left = x_.value - place_.value * shownWidth_;
    const double height = kAspect * shownWidth_;
    const double bottom = floor_.value + kRoomBelow * height;
    return {{left, left + shownWidth_}, {bottom - height, bottom}};
}

}  // namespace hillhop::hills
