#include "core/hills/diagnosis/measured_ball.hpp"

#include <numeric>

#include "core/hills/diagnosis/measured_motion.hpp"

namespace hillhop::hills {
namespace {

/// Enough for any median, and a bound on the cost.
constexpr std::size_t kMostCollisions = 500;

/// The value that over half of `values` are within `width` of, if at least `fewest` are.
std::optional<double> majorityOf(const std::vector<double>& values, double width,
                                 std::ptrdiff_t fewest) {
    const double median = medianOf(values);
    const std::ptrdiff_t near = std::ranges::count_if(
        values, [&](double value) { return std::abs(value - median) <= width; });
    return near >= fewest && 2 * near > std::ssize(values) ? std::optional(median) : std::nullopt;
}

/// How far from the ground the centre is at each clean bounce, or infinity if it is not away from
/// the ground. `clear` comes down to the distances just before them, at which nothing was touched.
std::vector<double> bounceLevels(const World& world, const Positions& path, double& clear) {
    std::vector<double> levels;
    const GroundQuery ground = world.query();
    for (FrameIndex frame = Arc::kFewestRows;
         frame + Arc::kFewestRows <= path.last && levels.size() < kMostCollisions; ++frame) {
        if (!path.hasKinkAt(frame)) continue;
        const Arc in = Arc::through(path, frame - Arc::kFewestRows, frame - 1, frame);
        const Arc out = Arc::through(path, frame + 1, frame + Arc::kFewestRows, frame);
        const Vec2 kick = out.velocity - in.velocity;
        if (length(kick) < 4 * std::hypot(in.error, out.error) + length(in.velocity) / 4) continue;
        const Vec2 centre = meetingOf(in, out);
        const std::optional<GroundContact> near = ground.nearest(centre, 500);
        const bool isAway = near && dot(near->normal, kick) > 0.7 * length(kick);
        levels.push_back(isAway ? ground.distanceTo(centre) : kInfinity);
        clear = std::min(clear, ground.distanceTo(path.at(frame - 1)));
    }
    return levels;
}

/// The distance from the ground at which the centre rides or bounces.
std::optional<Estimate> radiusOf(const World& world, const Positions& path) {
    constexpr std::size_t kReach = 3;
    const double noise = path.noise.deviation;
    std::vector<double> heights;
    std::vector<double> lowest;
    GroundQuery ground = world.query(world.ground->passageAt(path.at(0)));
    for (FrameIndex frame = 0; frame <= path.last; ++frame) {
        ground.follow(path.at(std::max<FrameIndex>(frame - 1, 0)), path.at(frame));
        heights.push_back(ground.distanceTo(path.at(frame)));
    }
    for (std::size_t i = kReach; i + kReach < heights.size(); ++i) {
        const auto around = std::span(heights).subspan(i - kReach, 2 * kReach + 1);
        // The top of a flight is level too, but there the ball is lower further off.
        const double far = std::max(heights[i - std::min(i, 5 * kReach)],
                                    heights[std::min(i + 5 * kReach, heights.size() - 1)]);
        if (heights[i] > std::min(std::ranges::min(around), far) + 0.02 + 4 * noise) continue;
        // A ball can fall beside a wall at any distance.
        const auto near = world.query().nearest(path.at(static_cast<FrameIndex>(i)), 500);
        if (near && std::abs(near->normal.y) > 0.3) lowest.push_back(heights[i]);
    }
    double clear = kInfinity;
    std::vector<double> bounces = bounceLevels(world, path, clear);
    const auto width = [&](double level) { return 0.1 + level / 50 + 2 * noise; };
    const std::optional<double> riding = majorityOf(lowest, width(medianOf(lowest)), 8);
    const double bouncing = medianOf(bounces);
    // A ball that waits in the air for the game to begin is level too, but bounces lower down.
    if (riding && (bounces.empty() || *riding < bouncing * 1.5 + 4))
        return Estimate{*riding, noise / 2};
    if (const std::optional<double> level = majorityOf(bounces, width(bouncing) + 2 * noise, 1))
        return Estimate{*level, 0.05 + 2 * noise};
    // An engine with no sweep turns the ball at any depth.
    const double deepest = bounces.empty() ? kInfinity : std::ranges::max(bounces);
    if (bounces.size() < 3 || deepest > clear + width(clear)) return std::nullopt;
    const double likely =
        deepest + (deepest - std::ranges::min(bounces)) / static_cast<double>(bounces.size() - 1);
    return Estimate{std::min(likely, std::midpoint(deepest, clear)), std::abs(clear - deepest) / 3};
}

/// The collisions that end a flight, on ground whose material is the scene's own.
std::vector<Collision> landingsOf(const PathOnGround& ball, double Material::*value) {
    const Physics& physics = ball.world.physics;
    const auto isPlain = [&](const Surface* surface) {
        return physics.materialOf(surface).*value == physics.material.*value &&
               physics.materialOf(surface).belt == 0;
    };
    std::vector<Collision> landings;
    for (FrameIndex frame = 0; frame <= ball.path.last && landings.size() < kMostCollisions;
         ++frame) {
        std::optional<Collision> collision = ball.collisionAt(frame);
        if (collision && collision->ground && collision->in.isFlight &&
            collision->in.normalSpeed > 0 &&
            std::ranges::all_of(collision->ground->surfaces, isPlain))
            landings.push_back(std::move(*collision));
    }
    return landings;
}

/// The ratios that are nearly as sure as the surest, in order.
std::vector<Estimate> surestOf(std::vector<Estimate> ratios) {
    constexpr double kLargestError = 0.25;
    if (ratios.empty()) return ratios;
    const double least = std::ranges::min(ratios, {}, &Estimate::error).error;
    const double limit = std::min(kLargestError, std::max(0.08, 2 * least));
    std::erase_if(ratios, [&](const Estimate& ratio) { return ratio.error > limit; });
    std::ranges::sort(ratios, {}, &Estimate::value);
    return ratios;
}

std::optional<Estimate> restitutionOf(const PathOnGround& ball) {
    std::vector<Estimate> ratios;
    for (const Collision& landing : landingsOf(ball, &Material::restitution)) {
        const double approach = landing.in.normalSpeed;
        // An engine's step is worth up to a frame of gravity.
        const double doubt = landing.reboundDoubt / 2 + length(landing.in.arc.acceleration) / 2;
        const double ratio = landing.out.normalSpeed / approach;
        // An engine's push out of the ground looks like a slight bounce.
        if (landing.out.isFlight || !Interval{0.03, 0.15}.contains(ratio))
            ratios.push_back({ratio, doubt / approach});
    }
    ratios = surestOf(std::move(ratios));
    if (ratios.empty()) return std::nullopt;
    const Estimate median = ratios[(ratios.size() - 1) / 2];
    // A gain is a fault, and no material.
    return Estimate{median.value < median.error ? 0 : std::min(median.value, 1.0),
                    median.error / 4};
}

/// Friction from landings in which the ball skids. One that rolls skids no more, so all must agree,
/// from the first contact on.
std::optional<Estimate> skidOf(const PathOnGround& ball) {
    FrameIndex contact = 0;
    while (contact < ball.path.last && !ball.contactAt(contact) && !ball.path.hasKinkAt(contact))
        ++contact;
    const std::vector<Collision> landings = landingsOf(ball, &Material::friction);
    if (landings.size() < 2 || distance(landings.front().in.arc.place, ball.path.at(contact)) >
                                   2 * landings.front().speed())
        return std::nullopt;
    std::vector<Estimate> ratios;
    for (const Collision& landing : landings) {
        const auto& [in, out] = std::tie(landing.in, landing.out);
        const double push = in.normalSpeed + out.normalSpeed;
        const double doubt =
            landing.noise() / 2 + landing.ground.value().spread * push +
            length(in.arc.acceleration) * std::abs(landing.ground.value().normal.x);
        const double kept = out.tangentSpeed * std::copysign(1.0, in.tangentSpeed);
        // Coming to roll would take a fifth of the speed or more, which must stand out.
        if (kept > 20 * doubt + 0.01 * push && doubt < 0.04 * push) {
            ratios.push_back({(std::abs(in.tangentSpeed) - kept) / push, doubt / push});
        } else if (ratios.size() < 2) {
            return std::nullopt;
        }
    }
    const Estimate best = std::ranges::min(ratios, {}, &Estimate::error);
    const auto agrees = [&](const Estimate& ratio) {
        return std::abs(ratio.value - best.value) <=
               0.001 + 0.1 * best.value + ratio.error + best.error;
    };
    if (!std::ranges::all_of(ratios, agrees)) return std::nullopt;
    return Estimate{best.value < 0.001 + 2 * best.error ? 0 : best.value, best.error};
}

}  // namespace

MeasuredBall measureBall(Values values, const Log& log, bool isGravityKnown) {
    const Positions path = positionsOf(log.rows);
    MeasuredBall measured{.radius = radiusOf(World(values), path)};
    if (measured.radius && !Interval{0.5, 500}.contains(measured.radius->value))
        measured.radius.reset();
    if (measured.radius) values.set(values.address("ball.radius"), measured.radius->value);
    const World world(std::move(values));
    const PathOnGround ball(world, path);

    measureMotion(ball, log, isGravityKnown, measured);
    measured.restitution = restitutionOf(ball);
    if (!measured.friction && !measured.inertia && !measured.mayRollOrSlide)
        measured.friction = skidOf(ball);
    return measured;
}

}  // namespace hillhop::hills
