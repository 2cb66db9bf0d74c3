#include "core/adapters/box2d/box2d_world.hpp"

#include <optional>

#include "core/adapters/box2d/bounce_keeper.hpp"

namespace hillhop::box2d {
namespace {

constexpr double kFramesPerSecond = 60;
// As Box2D's manual suggests.
constexpr int kVelocityIterations = 8;
constexpr int kPositionIterations = 3;

b2Body* makeGround(b2World& world) {
    const b2BodyDef definition;
    return world.CreateBody(&definition);
}

}  // namespace

void requireEngine() {}

Box2dWorld::Box2dWorld(Vec2 origin, double pixelsPerMetre, const Material& material)
    : origin_(origin), scale_(pixelsPerMetre), material_(material), ground_(makeGround(world_)) {
    world_.SetAllowSleeping(false);
    world_.SetContactListener(this);
}

void Box2dWorld::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    const auto known = std::ranges::find(impulses_, contact, &Impulses::contact);
    Impulses& sum = known != impulses_.end() ? *known : impulses_.emplace_back(Impulses{contact});
    for (int i = 0; i < impulse->count; ++i) {
        sum.atPoints.at(static_cast<std::size_t>(i)) += impulse->normalImpulses[i];
        sum.sideways.at(static_cast<std::size_t>(i)) += impulse->tangentImpulses[i];
    }
}

void Box2dWorld::attach(b2Body& body, const b2Shape& shape) const {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = static_cast<float>(material_.friction);
    fixture.restitution = static_cast<float>(material_.restitution);
    body.CreateFixture(&fixture);
}

void Box2dWorld::addGround(const b2Shape& shape) {
    attach(*ground_, shape);
}

void Box2dWorld::addBody(const b2Shape& shape, const Body& state, double gyration) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = toWorld(state.centre);
    definition.angle = static_cast<float>(state.angle);
    definition.linearVelocity = {metres(state.velocity.x * kFramesPerSecond),
                                 metres(state.velocity.y * kFramesPerSecond)};
    definition.angularVelocity = static_cast<float>(state.spin * kFramesPerSecond);
    definition.fixedRotation = gyration == 0;
    body_ = world_.CreateBody(&definition);
    attach(*body_, shape);
    const b2MassData mass{1, b2Vec2_zero, metres(gyration / scale_)};
    body_->SetMassData(&mass);
}

int Box2dWorld::stepsNeeded(double gravity) const {
    // Half the caps, since an impact can trade speed for spin.
    const double travel = body_->GetLinearVelocity().Length() / kFramesPerSecond + gravity / scale_;
    const double turn = std::abs(body_->GetAngularVelocity()) / kFramesPerSecond;
    return static_cast<int>(2 * std::max(travel / b2_maxTranslation, turn / b2_maxRotation)) + 1;
}

void Box2dWorld::advance(double gravity, double share) {
    world_.SetGravity({0, metres(gravity * square(kFramesPerSecond))});
    impulses_.clear();
    const auto seconds = static_cast<float>(share / kFramesPerSecond);
    std::optional<BounceKeeper> keeper;
    if (material_.restitution > 0) keeper.emplace(*body_, seconds, material_.restitution);
    world_.Step(seconds, kVelocityIterations, kPositionIterations);
    if (keeper) keeper->balance();
    lastShare_ = share;
}

Body Box2dWorld::state() const {
    const auto pixels = [this](b2Vec2 v) { return Vec2(v.x, v.y) * scale_; };
    Body body{.centre = origin_ + pixels(body_->GetPosition()),
              .velocity = pixels(body_->GetLinearVelocity()) / kFramesPerSecond,
              .angle = body_->GetAngle(),
              .spin = body_->GetAngularVelocity() / kFramesPerSecond};
    for (const b2ContactEdge* edge = body_->GetContactList(); edge != nullptr; edge = edge->next) {
        const b2Contact& contact = *edge->contact;
        if (!contact.IsTouching()) continue;
        // The contact's own manifold is from before the step moved the body.
        b2Manifold present;
        edge->contact->Evaluate(&present, contact.GetFixtureA()->GetBody()->GetTransform(),
                                contact.GetFixtureB()->GetBody()->GetTransform());
        const auto found = std::ranges::find(impulses_, &contact, &Impulses::contact);
        const Impulses sum = found != impulses_.end() ? *found : Impulses();
        if (present.pointCount == 0 && sum.atPoints[0] + sum.atPoints[1] == 0) continue;
        const b2Manifold& manifold = present.pointCount > 0 ? present : *contact.GetManifold();
        b2WorldManifold placed;
        placed.Initialize(&manifold, contact.GetFixtureA()->GetBody()->GetTransform(),
                          contact.GetFixtureA()->GetShape()->m_radius,
                          contact.GetFixtureB()->GetBody()->GetTransform(),
                          contact.GetFixtureB()->GetShape()->m_radius);
        const double towardsBody = contact.GetFixtureB()->GetBody() == body_ ? 1 : -1;
        for (int i = 0; i < manifold.pointCount && body.contactCount < body.contacts.size(); ++i) {
            const auto forceOf = [&](const auto& impulses) {
                return impulses.at(static_cast<std::size_t>(i)) * scale_ / kFramesPerSecond /
                       lastShare_;
            };
            body.contacts.at(body.contactCount++) = {
                origin_ + pixels(placed.points[i]),
                towardsBody * Vec2(placed.normal.x, placed.normal.y), forceOf(sum.atPoints),
                -forceOf(sum.sideways)};
        }
    }
    return body;
}

}  // namespace hillhop::box2d
