#include "core/hills/diagnosis/losses.hpp"

#include <numeric>

namespace hillhop::hills {

/// The change from one move to the next.
struct LossTally::Step {
    FrameIndex frame = 0;
    Vec2 from{};  ///< where the second move begins
    Vec2 before{};
    Vec2 after{};
    double gravity = 0;
    Vec2 push{};  ///< the change that neither gravity nor the air made
    bool isAtCap = false;

    [[nodiscard]] Vec2 velocity() const { return (before + after) / 2.0; }
    [[nodiscard]] double loss() const { return -dot(push, velocity()); }
};

double Losses::total() const {
    return std::accumulate(energy.begin(), energy.end(), 0.0);
}

void LossTally::mark(Cause cause, double energy, const Step& step) {
    constexpr std::size_t kMostStretches = 4000;
    std::vector<FrameRange>& frames = booked_.frames[cause];
    if (energy <= 0.005 * step.gravity * length(step.velocity())) return;
    if (!frames.empty() && frames.back().to >= step.frame - 1) {
        frames.back().to = step.frame + 1;
    } else if (frames.size() < kMostStretches) {
        frames.push_back({step.frame - 1, step.frame + 1});
    }
}

void LossTally::book(Cause cause, double energy, const Step& step) {
    booked_.energy[cause] += energy;
    mark(cause, energy, step);
}

void LossTally::add(const World& world, const Log& log, FrameIndex from, FrameIndex offset) {
    const PathOnGround ball(world, positionsOf(log.rows));
    const Positions& path = ball.path;
    if (from == 0) {
        passage_ = world.ground->passageAt(path.at(0));
        rimSpeed_ = world.physics.spinAtStart() * world.ball.radius;
        framesSinceFlight_ = kLastFrame;
    }
    GroundQuery ground = world.query(passage_);
    for (FrameIndex row = std::max<FrameIndex>(from - 1, 1); row < path.last; ++row) {
        ground.follow(path.at(row - 1), path.at(row));
        const bool held = log.at(row + 1).held;
        Step step{offset + row, path.at(row), path.move(row), path.move(row + 1),
                  world.gravity.when(held)};
        const double speed = length(step.velocity());
        const Vec2 air = -world.physics.air.rateAt(speed) * step.velocity();
        step.push = step.after - step.before - Vec2(0, step.gravity) - air;
        step.isAtCap = std::abs(length(step.after) - world.speed.to) <=
                       0.02 * world.speed.to + 4 * path.noise.deviation;
        topEnergy_ = std::max(topEnergy_, square(speed) / 2);
        book(Cause::Damping, -dot(air, step.velocity()), step);

        const double reach = std::max(length(step.before), length(step.after));
        const std::optional<GroundContact> near = ground.contact(step.from, ball.skin() + reach);
        const double clearance = near ? near->distance - world.ball.radius : kInfinity;
        framesSinceFlight_ = clearance > ball.skin() ? 0 : framesSinceFlight_ + 1;
        const double closing = near ? std::max(std::abs(dot(step.before, near->normal)),
                                               std::abs(dot(step.after, near->normal)))
                                    : 0;
        if (near && clearance <= ball.skin() + 2 * closing) {
            addContact(step, *near, ball);
            continue;
        }
        // Integrators differ over the step in which the button changes, and a log may not record
        // it.
        const double dive = world.gravity.dive - world.gravity.normal;
        const bool dives = !held && std::abs(step.push.y - dive) <
                                        std::abs(step.push.y) - 10 * path.noise.deviation;
        if (held == log.at(row).held && !dives) addFlight(step);
    }
    passage_ = ground.passage();
}

void LossTally::addFlight(const Step& step) {
    book(step.isAtCap ? Cause::Cap : Cause::Other, step.loss(), step);
}

void LossTally::addContact(const Step& step, const GroundContact& near, const PathOnGround& ball) {
    const Physics& physics = ball.world.physics;
    const Material& material = physics.materialOf(near.surface);
    if (material.restitution > 1 || material.belt != 0) return;
    const double support = dot(step.push, near.normal);
    const double along = cross(near.normal, step.velocity());
    double loss = step.loss();
    const bool rolls = physics.inertia > 0;
    if (rolls) {
        // The path does not show the spin, but friction brings it to that of rolling.
        const double grip = material.friction > 0 ? 1.2 * material.friction : 1;
        const double most = std::max(0.0, grip * support / physics.inertia);
        const double speed = std::copysign(length(step.after), along);
        const double spun = rimSpeed_ + std::clamp(speed - rimSpeed_, -most, most);
        loss -= physics.inertia * (square(spun) - square(std::exchange(rimSpeed_, spun))) / 2;
    }
    grips_ = grips_ || rolls || material.friction > 0;

    const bool lands = framesSinceFlight_ <= 2;
    const double rubbed =
        lands ? (rolls || material.friction == 0 ? 0 : -cross(near.normal, step.push) * along)
              : (rolls ? material.rolling : material.friction) * support * std::abs(along);
    book(Cause::Friction, rubbed, step);
    loss -= rubbed;
    const bool isSudden = length(step.push) > 4 * step.gravity + 10 * ball.path.noise.deviation;
    if (step.isAtCap && !(lands && isSudden)) return book(Cause::Cap, loss, step);
    if (lands) {
        // A move with a bounce in it understates the speed, and so what the air took.
        const double speed = std::max(length(step.before), length(step.after));
        const double byAir =
            isSudden ? physics.air.rateAt(speed) * (square(speed) - lengthSquared(step.velocity()))
                     : 0;
        book(Cause::Damping, byAir, step);
        return book(Cause::Landings, loss - byAir, step);
    }

    const double before = mostByJoints_ + mostBySteps_;
    addCurve(step, ball, material);
    const bool isStraight = mostByJoints_ + mostBySteps_ == before;
    riding_ += loss;
    mostByDamping_ += physics.inertia * physics.air.damping * square(along);
    if (isStraight) mark(grips_ ? Cause::Friction : Cause::Other, loss, step);
}

/// Adds what the turning of the ground under a move may take. A real ball loses the speed across
/// each joint, and an engine loses it across all that it turns through in a step.
void LossTally::addCurve(const Step& step, const PathOnGround& ball, const Material& material) {
    constexpr int kSamples = 16;
    const auto normalAt = [&](double share) {
        const auto near =
            ball.ground.contact(step.from + share * step.after, ball.world.ball.radius);
        return near ? near->normal : Vec2();
    };
    Vec2 normal = normalAt(0);
    // Only a hollow presses on the ball.
    const double inwards = cross(normal, step.after) > 0 ? -1 : 1;
    const double whole = inwards * angleBetween(normal, normalAt(1));
    if (whole < 1e-6) return;
    double squares = 0;
    for (int sample = 1; sample <= kSamples; ++sample) {
        const Vec2 next = normalAt(static_cast<double>(sample) / kSamples);
        squares += square(std::max(0.0, inwards * angleBetween(std::exchange(normal, next), next)));
    }
    const double energy = lengthSquared(step.before) / 2;
    const double sharp =
        std::max(0.0, squares - square(whole) / kSamples) * kSamples / (kSamples - 1);
    const double joints = energy * std::min(sharp, 1.0) * (1 - square(material.restitution) / 2);
    const double steps = std::max(0.0, energy * square(std::sin(whole)) - joints);
    mostByJoints_ += joints;
    mostBySteps_ += steps;
    mark(Cause::Joints, joints, step);
    mark(Cause::Steps, steps, step);
}

Losses LossTally::losses() const {
    // What the shape of the ground predicts is good to about a third.
    constexpr double kSlack = 1.3;
    Losses split = booked_;
    const double most = kSlack * (mostByJoints_ + mostBySteps_);
    const double byShape = std::clamp(riding_, 0.0, most);
    split.energy[Cause::Joints] = std::min(byShape, kSlack * mostByJoints_);
    split.energy[Cause::Steps] = byShape - split.energy[Cause::Joints];
    const double byDamping = std::clamp(riding_ - byShape, 0.0, kSlack * mostByDamping_);
    split.energy[Cause::Damping] += byDamping;
    split.energy[grips_ ? Cause::Friction : Cause::Other] += riding_ - byShape - byDamping;
    for (double& energy : split.energy) energy = std::max(energy, 0.0);
    if (split.total() <= 0.01 * topEnergy_) return {};
    for (std::size_t cause = 0; cause < kCauses; ++cause) {
        if (split.energy.at(cause) == 0) split.frames.at(cause).clear();
    }
    return split;
}

}  // namespace hillhop::hills
