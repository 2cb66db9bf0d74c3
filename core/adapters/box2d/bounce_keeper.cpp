#include "core/adapters/box2d/bounce_keeper.hpp"

namespace hillhop::box2d {
namespace {

/// A body that is put down meets the ground with up to two steps' gravity, or after a fall through
/// the slop, and neither is an impact.
double slowestImpact(double gravity, double pull) {
    return std::max(2.5 * pull, std::sqrt(2 * gravity * b2_linearSlop));
}

double kinetic(glm::dvec3 motion) {
    return dot(motion, motion) / 2;
}

void setThreshold(b2World& world, float speed) {
    for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        for (b2Fixture* part = body->GetFixtureList(); part != nullptr; part = part->GetNext())
            part->SetRestitutionThreshold(speed);
    }
    // A contact keeps the threshold that its fixtures had when it began.
    for (b2Contact* touch = world.GetContactList(); touch != nullptr; touch = touch->GetNext())
        touch->ResetRestitutionThreshold();
}

}  // namespace

BounceKeeper::BounceKeeper(b2Body& body, double seconds)
    : body_(body),
      seconds_(seconds),
      gravity_(body.GetWorld()->GetGravity().y),
      pull_(gravity_ * seconds),
      threshold_(slowestImpact(gravity_, pull_)),
      gyrationRadius_(std::sqrt(body.GetInertia() / body.GetMass())),
      startY_(body.GetPosition().y),
      arriving_(motion() + glm::dvec3(0, pull_, 0)) {
    const double slowing = 1 + seconds * body.GetLinearDamping();
    arriving_ /= glm::dvec3(slowing, slowing, 1);
    setThreshold(*body.GetWorld(), static_cast<float>(threshold_));
}

glm::dvec3 BounceKeeper::motion() const {
    const b2Vec2 velocity = body_.GetLinearVelocity();
    return {velocity.x, velocity.y, body_.GetAngularVelocity() * gyrationRadius_};
}

double BounceKeeper::impactLoss(glm::dvec3 leaving, double drop) const {
    const glm::dvec3 kick = leaving - arriving_;
    // With friction or two contacts Box2D's impulse can lose less than a plain impact of its size.
    const double plain = (1 - restitution_) / (1 + restitution_) * kinetic(kick);
    const double solved = std::max(plain, kinetic(arriving_) - kinetic(leaving));
    if (kick.y == 0) return solved;

    // The solver takes the speed of the step's middle, wherever in the step the impact falls.
    const double moment = std::clamp((leaving.y - drop / seconds_) / kick.y, 0.0, 1.0);
    const double approachY = dot(arriving_, kick) * kick.y / dot(kick, kick);
    const double late = (1 - square(restitution_)) * pull_ * approachY * (moment - 0.5);
    return std::max(solved / 2, solved + late);
}

void BounceKeeper::balance(const Impact& impact) {
    // On a bumper, a body is not meant to come to rest.
    restitution_ = impact.restitution;
    if (restitution_ == 0 || restitution_ > 1) return;
    // Energy is reckoned as the surface sees it.
    const glm::dvec3 carried(impact.velocity, 0);
    arriving_ -= carried;
    const glm::dvec3 leaving = motion() - carried;
    const double kick = length(leaving - arriving_);
    if (gravity_ == 0 || kick <= threshold_ / 2) return;

    // Steps in flight conserve the energy that has the velocity of half a step later.
    const glm::dvec3 halfPull(0, pull_ / 2, 0);
    const double drop = body_.GetPosition().y - startY_ - carried.y * seconds_;
    const double due = kinetic(arriving_ - halfPull) + gravity_ * drop - impactLoss(leaving, drop);

    const glm::dvec3 way = (leaving - arriving_) / kick;
    const double rebound = dot(leaving + halfPull, way);
    if (rebound <= 0) return;
    const double excess = kinetic(leaving + halfPull) - due;
    // An impact late in the step is owed speed, but never more than the step's gravity.
    const double change = std::min(std::sqrt(std::max(0.0, square(rebound) - 2 * excess)) - rebound,
                                   restitution_ * pull_);
    const glm::dvec3 balanced = leaving + change * way + carried;
    body_.SetLinearVelocity({static_cast<float>(balanced.x), static_cast<float>(balanced.y)});
    if (gyrationRadius_ > 0)
        body_.SetAngularVelocity(static_cast<float>(balanced.z / gyrationRadius_));

    // A small rebound has already turned its speed into height, so the rest comes off the height.
    const double owed = (excess - square(rebound) / 2) / gravity_;
    const double lowering = std::min({owed, -drop, -way.y * rebound * seconds_});
    if (lowering > 0) {
        body_.SetTransform(body_.GetPosition() + b2Vec2(0, static_cast<float>(lowering)),
                           body_.GetAngle());
    }
}

}  // namespace hillhop::box2d
