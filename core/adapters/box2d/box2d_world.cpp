#include "core/adapters/box2d/box2d_world.hpp"

#include <optional>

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

Vec2 normalOf(const b2Contact& contact) {
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    return {manifold.normal.x, manifold.normal.y};
}

}  // namespace

void requireEngine() {}

Box2dWorld::Box2dWorld(Vec2 origin, double pixelsPerMetre, const Material& material, const Air& air)
    : origin_(origin),
      scale_(pixelsPerMetre),
      material_(material),
      air_(air),
      canBounce_(material.restitution > 0),
      ground_(makeGround(world_)) {
    world_.SetAllowSleeping(false);
    world_.SetContactListener(this);
}

const Material& Box2dWorld::materialOf(const b2Contact& contact) const {
    // An edge is always a contact's first fixture. Box2D has no const way to the user data.
    auto* ground = const_cast<b2Fixture*>(contact.GetFixtureA());  // NOLINT(*-const-cast)
    const Surface* surface = surfaces_[ground->GetUserData().pointer];
    return surface != nullptr ? *surface : material_;
}

Vec2 Box2dWorld::pixelsPerFrame(b2Vec2 velocity) const {
    return Vec2(velocity.x, velocity.y) * scale_ / kFramesPerSecond;
}

/// A surface's values are set on the contact, since Box2D would mix them with the ball's.
void Box2dWorld::PreSolve(b2Contact* contact, const b2Manifold* /*former*/) {
    const Material& material = materialOf(*contact);
    if (&material == &material_) return;
    const Vec2 velocity = pixelsPerFrame(body_->GetLinearVelocity());
    const Vec2 normal = normalOf(*contact);
    const double approach = std::max(1e-9, -dot(velocity, normal));
    contact->SetFriction(static_cast<float>(material.friction));
    // A step is only short enough for one kick, so a second within it adds no speed.
    const double kick = std::max(approach, material.restitution * speedAtStart_);
    const double rebound = std::min(material.rebound(approach, cross(velocity, normal)), kick);
    contact->SetRestitution(static_cast<float>(rebound / approach));
    contact->SetTangentSpeed(metres(-material.belt * kFramesPerSecond));
}

void Box2dWorld::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    const auto known = std::ranges::find(impulses_, contact, &Impulses::contact);
    Impulses& sum = known != impulses_.end() ? *known : impulses_.emplace_back(Impulses{contact});
    sum.material = materialOf(*contact);
    if (sum.material.restitution > 1) sum.material.restitution = contact->GetRestitution();
    if (sum.material.belt != 0) sum.tangent = quarterTurn(normalOf(*contact));
    for (int i = 0; i < impulse->count; ++i) {
        sum.atPoints.at(static_cast<std::size_t>(i)) += impulse->normalImpulses[i];
        sum.sideways.at(static_cast<std::size_t>(i)) += impulse->tangentImpulses[i];
    }
}

b2Fixture* Box2dWorld::attach(b2Body& body, const b2Shape& shape) const {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = static_cast<float>(material_.friction);
    fixture.restitution = static_cast<float>(material_.restitution);
    return body.CreateFixture(&fixture);
}

void Box2dWorld::addGround(const b2Shape& shape, const Surface* surface) {
    const auto known = std::ranges::find(surfaces_, surface) - surfaces_.begin();
    if (known == std::ssize(surfaces_)) surfaces_.push_back(surface);
    attach(*ground_, shape)->GetUserData().pointer = static_cast<std::uintptr_t>(known);
    canBounce_ = canBounce_ || (surface != nullptr && surface->restitution > 0);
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
    work_ = state.work;
    resistance_ = state.resistance;
    radius_ = gyration > 0 ? shape.m_radius : 0;
}

/// Box2D 2 has no rolling resistance, so a joint brakes the spin, by the last step's support.
void Box2dWorld::resistRolling() {
    if (brake_ == nullptr) {
        if (resistance_ * radius_ == 0) return;
        b2FrictionJointDef definition;
        definition.Initialize(ground_, body_, body_->GetPosition());
        definition.collideConnected = true;
        brake_ = static_cast<b2FrictionJoint*>(world_.CreateJoint(&definition));
    }
    brake_->SetMaxTorque(metres(resistance_ * radius_ * square(kFramesPerSecond)));
}

Impact Box2dWorld::accountForSurfaces(double slowestImpact) {
    const double toPixels = scale_ / kFramesPerSecond;
    Impact impact{material_.restitution};
    double hardest = 0;
    resistance_ = 0;
    for (const Impulses& sum : impulses_) {
        const double push = sum.atPoints[0] + sum.atPoints[1];
        const Material& material = sum.material;
        resistance_ += material.rolling * push * toPixels / lastShare_;
        work_ -= material.belt * (sum.sideways[0] + sum.sideways[1]) * toPixels;
        const double restitution = material.restitution;
        if (restitution > 1 && push > slowestImpact)
            work_ += square(push * toPixels) * (restitution - 1) / (restitution + 1) / 2;
        if (push > hardest) impact = {restitution, material.belt / toPixels * sum.tangent};
        hardest = std::max(hardest, push);
    }
    return impact;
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
    // Box2D divides the velocity by 1 + damping · step.
    const double speed = length(pixelsPerFrame(body_->GetLinearVelocity()));
    body_->SetLinearDamping(static_cast<float>(
        kFramesPerSecond * (std::expm1(air_.damping * share) / share + air_.drag * speed)));
    speedAtStart_ = speed + gravity;
    resistRolling();
    if (canBounce_) keeper.emplace(*body_, seconds);
    world_.Step(seconds, kVelocityIterations, kPositionIterations);
    lastShare_ = share;
    const Impact impact = accountForSurfaces(keeper ? keeper->threshold() : 0);
    if (keeper) keeper->balance(impact);
}

Body Box2dWorld::state() const {
    const auto pixels = [this](b2Vec2 v) { return Vec2(v.x, v.y) * scale_; };
    Body body{.centre = origin_ + pixels(body_->GetPosition()),
              .velocity = pixels(body_->GetLinearVelocity()) / kFramesPerSecond,
              .angle = body_->GetAngle(),
              .spin = body_->GetAngularVelocity() / kFramesPerSecond,
              .work = work_,
              .resistance = resistance_};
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
                -forceOf(sum.sideways), materialOf(contact).belt};
        }
    }
    return body;
}

}  // namespace hillhop::box2d
