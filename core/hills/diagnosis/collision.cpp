#include "core/hills/diagnosis/collision.hpp"

namespace hillhop::hills {
namespace {

/// A bump that fits between two samples tilts the ball's way by under 4°.
constexpr double kSamplesPerRadius = 16;
constexpr double kMostSamples = 512;

int samplesOver(double length, double radius) {
    return static_cast<int>(
        std::clamp(std::ceil(length / radius * kSamplesPerRadius), 4.0, kMostSamples));
}

}  // namespace

std::optional<Patch> PathOnGround::patchUnder(Vec2 from, Vec2 to, double margin) const {
    constexpr double kMostSpread = 0.35;
    const double radius = world.ball.radius;
    const std::optional<GroundContact> start = ground.contact(from, radius + skin());
    if (!start || world.ground->isAtCrossing(from) || world.ground->isAtCrossing(to))
        return std::nullopt;
    const double along = cross(start->normal, to - from);
    const double reach = std::copysign(distance(from, to), along);
    Patch patch{.surfaces = {start->surface}};
    Interval angles;
    for (const double way : {std::min(reach, 0.0) - margin, std::max(reach, 0.0) + margin}) {
        const int samples = samplesOver(std::abs(way), radius);
        if (samples == kMostSamples) return std::nullopt;
        // Rolling a ball along finds the next wall too.
        std::optional<GroundContact> here = start;
        for (int sample = 0; sample < samples; ++sample) {
            here = ground.contact(
                here->at + radius * here->normal + way / samples * quarterTurn(here->normal),
                radius);
            if (!here) return std::nullopt;
            angles.include(angleBetween(start->normal, here->normal));
            if (angles.size() > 2 * kMostSpread) return std::nullopt;
            if (std::ranges::count(patch.surfaces, here->surface) == 0)
                patch.surfaces.push_back(here->surface);
        }
    }
    const std::optional<GroundContact> end = ground.contact(to, radius + skin());
    if (!end) return std::nullopt;
    angles.include(angleBetween(start->normal, end->normal));
    patch.normal = rotated(start->normal, angles.middle());
    patch.spread = angles.size() / 2;
    return patch.spread <= kMostSpread ? std::optional(patch) : std::nullopt;
}

/// The first time, coming from the arc's own rows, at which it meets the ground or nearly does.
std::optional<double> PathOnGround::touchOf(const Arc& arc, int way) const {
    const double doubt = world.ball.radius / 200 + 3 * path.noise.deviation;
    const int samples = 2 * samplesOver(length(arc.velocity), world.ball.radius);
    std::optional<double> nearest;
    double least = skin();
    for (int sample = 0; sample <= samples && least > doubt; ++sample) {
        const double time = way * (1 - 2.0 * sample / samples);
        const std::optional<GroundContact> near = ground.contact(arc.at(time), least);
        if (!near) continue;
        least = near->distance - world.ball.radius;
        nearest = time;
    }
    return nearest;
}

Collision::Side PathOnGround::sideOf(std::int64_t kink, int way) const {
    constexpr std::int64_t kMostRows = 20;
    const std::int64_t available = way < 0 ? kink - path.first : path.last - kink;
    const auto arcOver = [&](std::int64_t rows) {
        Arc arc = way < 0 ? Arc::through(path, kink - rows, kink - 1, kink)
                          : Arc::through(path, kink + 1, kink + rows, kink);
        // In air the acceleration drifts, which noise can hide in a long arc.
        const double jerk =
            2 * world.physics.air.rateAt(length(arc.velocity)) * length(arc.acceleration);
        arc.error = std::hypot(arc.error, jerk * square(static_cast<double>(rows)) / 30);
        return arc;
    };
    // Only a flight stays one arc for long, and more of its rows average out more noise.
    std::int64_t rows = 1;
    while (rows < std::min(available, kMostRows) && !contactAt(kink + way * (rows + 1)) &&
           (rows < 2 || !path.hasKinkAt(kink + way * (rows + 1))))
        ++rows;
    Collision::Side side{arcOver(Arc::kFewestRows), rows >= Arc::kFewestRows};
    for (std::int64_t more = rows; more > Arc::kFewestRows; more = more * 3 / 4) {
        if (const Arc longer = arcOver(more); longer.isClean && longer.error < side.arc.error)
            side.arc = longer;
    }
    side.touch = rows == 1 && contactAt(kink + way) ? way : touchOf(side.arc, way);
    return side;
}

/// Splits both velocities along and across the ground.
void PathOnGround::resolve(Collision& collision) const {
    const Patch& patch = collision.ground.value();
    collision.reboundDoubt = collision.noise() + 2.5 * patch.spread * collision.speed();
    for (const auto& [side, way] : {std::pair(&collision.in, -1), std::pair(&collision.out, 1)}) {
        const Arc& arc = side->arc;
        const double time = side->isFlight ? side->touch.value() : 0;
        side->tangentSpeed = dot(arc.velocityAt(time), patch.tangent());
        side->normalSpeed = way * dot(arc.velocityAt(time), patch.normal);
        if (!side->isFlight || side->normalSpeed <= 0) continue;
        // Both are taken at the level of contact, so that being lifted counts as gaining speed.
        const double pressing = -dot(arc.acceleration, patch.normal);
        const auto speedBelow = [&, speed = side->normalSpeed](double drop) {
            return std::sqrt(std::max(0.0, square(speed) + 2 * pressing * drop));
        };
        const double clearance = ground.clearance(arc.at(time));
        side->normalSpeed = speedBelow(clearance);
        collision.reboundDoubt += std::abs(speedBelow(clearance + skin() / 2) - side->normalSpeed);
    }
}

std::optional<Collision> PathOnGround::collisionAt(std::int64_t frame) const {
    if (frame - Arc::kFewestRows < path.first || frame + Arc::kFewestRows > path.last ||
        !path.hasKinkAt(frame))
        return std::nullopt;
    // A ball in the ground is passing a gate or a crossing, or has a fault already.
    if (ground.clearance(path.at(frame - 1)) < -skin() ||
        world.ground->isAtCrossing(path.at(frame)))
        return std::nullopt;
    Collision collision{sideOf(frame, -1), sideOf(frame, 1)};
    const auto& [in, out] = std::tie(collision.in, collision.out);
    if (!in.touch || !out.touch || ground.clearance(path.at(frame + 1)) < -skin()) return collision;

    const Vec2 from = in.arc.at(*in.touch);
    const Vec2 to = out.arc.at(*out.touch);
    const double margin = world.ball.radius / 100 + 3 * path.noise.deviation;
    collision.ground = patchUnder(from, to, margin);
    if (!collision.ground) return collision;
    // A ball that was turned back has been further than where it left the ground.
    const Vec2 tangent = collision.ground->tangent();
    const double ahead = dot(in.arc.velocity, tangent) * std::max(0.0, *out.touch - *in.touch);
    collision.ground = patchUnder(from, to, margin + std::abs(ahead - dot(to - from, tangent)));
    if (collision.ground) resolve(collision);
    return collision;
}

}  // namespace hillhop::hills
