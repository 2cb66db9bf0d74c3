#include "core/scenes/hills/ball_model.hpp"

#include "core/scenes/hills/faults.hpp"
#include "core/scenes/hills/kind.hpp"
#include "core/scenes/hills/scenery.hpp"

namespace hillhop::hills {

double energyOf(const Ball& ball, const World& world) {
    const double spinning = world.material.inertia * square(ball.spin * world.ball.radius);
    return (lengthSquared(ball.velocity) + spinning) / 2 - world.gravity.normal * ball.centre.y;
}

Vec2 BallModel::changeWorld(const Values& values, Vec2 centre) {
    const SharedWorld before = world_;
    world_ = std::make_shared<const World>(values);
    return world_->unburied(centre, *before);
}

Pose BallModel::pose() const {
    const Ball ball = ballNow();
    return {ball.centre, ball.wrapped};
}

Frame BallModel::frame() const {
    const Ball ball = ballNow();
    const double clearance = world_->clearance(ball.centre);
    Frame frame{.index = frameIndex(), .pose = pose()};
    Cells& cells = frame.cells;
    cells[Col::X] = ball.centre.x;
    cells[Col::Y] = ball.centre.y;
    cells[Col::Vx] = ball.velocity.x;
    cells[Col::Vy] = ball.velocity.y;
    cells[Col::Speed] = ball.speed;
    cells[Col::Held] = ball.held ? 1 : 0;
    cells[Col::Contacts] = ball.contacts;
    cells[Col::Clearance] = clearance;
    cells[Col::Energy] = energyOf(ball, *world_);
    report(frame);
    findFaults(*world_, ballBefore(), ball, clearance, frame);
    return frame;
}

Ball BallModel::ballAt(const Instant& instant) const {
    if (instant.phase) return ballInPhase(*instant.phase);
    const Ball before = ballBefore();
    Ball ball = ballNow();
    if (ball.wrapped != before.wrapped) return ball;
    ball.centre = lerp(before.centre, ball.centre, instant.blend);
    ball.velocity = lerp(before.velocity, ball.velocity, instant.blend);
    ball.angle = std::lerp(before.angle, ball.angle, instant.blend);
    return ball;
}

Framing BallModel::framing(double blend) const {
    return frameBall(*world_, ballAt({.blend = blend}).centre);
}

Picture BallModel::body(double blend) const {
    Picture picture;
    drawBall(picture, ballAt({.blend = blend}), world_->ball.radius);
    return picture;
}

Explanation BallModel::explain(const DrawRequest& request) const {
    const Ball ball = ballAt(request.instant);
    Explanation explanation;
    drawGround(explanation.backdrop, *world_->ground, request.visible, request.pixel);
    drawBall(explanation.foreground, ball, world_->ball.radius);
    if (request.shows(Show::Velocity)) drawVelocity(explanation.foreground, ball);
    explainContact(request, explanation);
    explanation.handles = handlesOf(*world_, request.visible);
    if (world_->terrain.kind == TerrainKind::Points)
        explanation.drawable = kind().schema.address("terrain.points").param;
    return explanation;
}

std::vector<Reading> BallModel::inspect(const Instant& instant) const {
    const Ball ball = ballAt(instant);
    std::vector<Reading> readings = inspectContact(instant);
    readings.insert(
        readings.end(),
        {Reading::point(Text::tr("Centre"), ball.centre, Role::Body),
         Reading::point(Text::tr("Velocity"), ball.velocity, Role::Velocity),
         Reading::number(Text::tr("Speed"), ball.speed, Unit::Speed),
         Reading::number(Text::tr("Clearance"), world_->clearance(ball.centre), Unit::Pixels),
         Reading::number(Text::tr("Energy"), energyOf(ball, *world_), Unit::None)});
    return readings;
}

}  // namespace hillhop::hills
