#include "core/hills/drawing/ball_explainer.hpp"

#include "core/hills/drawing/markings.hpp"
#include "core/hills/drawing/scenery.hpp"
#include "core/hills/events.hpp"

namespace hillhop::hills {

Ball BallExplainer::ballAt(const Instant& instant) const {
    if (instant.phase) return ballInPhase(*instant.phase);
    return model_.ballAt(instant.blend);
}

Framing BallExplainer::framing(double blend) const {
    return frameBall(world(), ballAt({.blend = blend}).centre, loop());
}

Picture BallExplainer::body(double blend) const {
    Picture picture;
    drawBall(picture, ballAt({.blend = blend}), world().ball.radius);
    return picture;
}

std::vector<std::vector<Vec2>> BallExplainer::groundLines(const Rect& visible, double pixel) const {
    std::vector<std::vector<Vec2>> lines;
    for (Polyline& line : world().ground->outline(visible.grown(4 * pixel), pixel))
        lines.push_back(std::move(line.points));
    return lines;
}

Explanation BallExplainer::explain(const DrawRequest& request) const {
    Ball ball = ballAt(request.instant);
    ball.held = ball.held || request.isPressed;
    Explanation explanation;
    drawGround(explanation.backdrop, *world().ground, request.visible, request.pixel);
    nameSurfaces(explanation.backdrop, *world().ground, request.visible, request.pixel);
    drawZones(explanation.backdrop, world(), request.visible, request.pixel);
    drawBall(explanation.foreground, ball, world().ball.radius);
    if (request.shows(kVelocityOverlay)) drawVelocity(explanation.foreground, ball);
    explainContact(request, explanation);
    explanation.hasGrid = request.shows(kGridOverlay);
    if (request.shows(kEnergyOverlay)) explanation.chart = energyBars(model_.energy());
    if (model_.hasFallen(model_.ball()) && !explanation.chart) explanation.headline = kFell.label;
    explanation.handles = handlesOf(world(), request.visible);
    if (model_.shareOfFall())
        std::ranges::copy(gripsOn(model_.ball(), world().ball.radius),
                          std::back_inserter(explanation.handles));
    if (world().terrain.kind == TerrainKind::Points)
        explanation.drawable = world().values.address("terrain.points").param;
    return explanation;
}

std::vector<Reading> BallExplainer::inspect(const Instant& instant) const {
    const Ball ball = ballAt(instant);
    std::vector<Reading> readings;
    if (model_.hasFallen(model_.ball())) {
        readings.push_back(
            {Text::tr("The ball has fallen off, and can never reach ground again.")});
    } else {
        readings = inspectContact(instant);
    }
    readings.insert(
        readings.end(),
        {Reading::point(Text::tr("Position"), ball.centre, Role::Body),
         Reading::vector(Text::tr("Velocity"), ball.velocity, Unit::Speed, Role::Velocity),
         Reading::number(Text::tr("Speed"), ball.speed, Unit::Speed).being("v").main(),
         Reading::number(Text::tr("Clearance"), world().clearance(ball), Unit::Pixels).main()});
    std::ranges::copy(energyReadings(model_.energy()), std::back_inserter(readings));
    if (const std::optional<Text> note = speedNote()) readings.push_back({*note});

    return readings;
}

}  // namespace hillhop::hills
