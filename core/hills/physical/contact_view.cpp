#include "core/hills/physical/contact_view.hpp"

#include "core/hills/drawing/scenery.hpp"
#include "core/params/wording.hpp"

namespace hillhop::hills {
namespace {

/// All forces are to one scale, on which the ball's usual weight is a radius long. On a small
/// ball the scale is the screen's.
shape::Arrow forceArrow(const World& world, const DrawRequest& request, Vec2 from, Vec2 force) {
    constexpr double kLeastPixels = 40;
    const double weight = world.gravity.normal > 0 ? world.gravity.normal : 1;
    return {from,
            from + force * (std::max(world.ball.radius, kLeastPixels * request.pixel) / weight)};
}

Reading supportReading(double support) {
    return Reading::number(Text::tr("Support"), support, Unit::Acceleration, Role::Force)
        .being("N / m")
        .main();
}

void drawWeight(Picture& picture, const Ball& ball, const World& world,
                const DrawRequest& request) {
    if (request.shows(kWeightOverlay))
        picture.add(Role::Weight,
                    forceArrow(world, request, ball.centre, {0, world.gravity.when(ball.held)}));
}

void drawTouches(Picture& picture, const ContactView& view, const World& world,
                 const DrawRequest& request) {
    const double radius = world.ball.radius;
    for (const Touch& touch : view.touches) {
        if (request.shows(kForceOverlay))
            picture.add(Role::Force,
                        forceArrow(world, request, touch.at, touch.support * touch.normal));
        if (request.shows(kFrictionOverlay) && touch.friction != 0)
            picture.add(Role::Friction, forceArrow(world, request, touch.at,
                                                   touch.friction * quarterTurn(touch.normal)));
        if (request.shows(kNormalOverlay))
            picture.add(Role::Normal,
                        shape::Arrow{touch.at, touch.at + touch.normal * (radius / 2)});
        if (request.shows(kContactOverlay)) picture.add(Role::Contact, shape::Marks{{touch.at}});
    }
}

}  // namespace

void ContactView::draw(Picture& picture, const World& world, const Ball& shown,
                       const DrawRequest& request) const {
    drawWeight(picture, shown, world, request);
    drawTouches(picture, *this, world, request);
}

Inset ContactView::magnify(const World& world, const DrawRequest& request) const {
    const double radius = world.ball.radius;
    Inset inset;
    if (touches.empty()) {
        inset = magnifierInFlight(world, ball);
    } else {
        const Vec2 middle = lerp(touches.front().at, ball.centre, 0.8);
        inset = magnifierOn(*world.ground, Rect::around(middle, Vec2(1.35 * radius)));
        drawBall(inset.picture, ball, radius);
        // The magnifier makes the ball large, however small it is in the scene.
        DrawRequest close = request;
        close.pixel = 0;
        draw(inset.picture, world, ball, close);
        inset.title =
            Text::tr("Support %1").arg(quantity(touches.front().support, Unit::Acceleration, 2));
    }
    const OverlaySet magnified{&kContactOverlay, &kNormalOverlay, &kForceOverlay, &kFrictionOverlay,
                               &kWeightOverlay};
    inset.isBare = !request.overlays.overlaps(magnified);
    return inset;
}

std::vector<Reading> ContactView::inspect(const World& world, Text sentence) const {
    std::vector<Reading> readings{{std::move(sentence)}};
    if (touches.empty()) readings.push_back(supportReading(0));
    for (const Touch& touch : touches) {
        readings.insert(
            readings.end(),
            {Reading::point(Text::tr("Contact"), touch.at, Role::Contact),
             Reading::vector(Text::tr("Normal"), touch.normal, Unit::None, Role::Normal),
             supportReading(touch.support)});
        if (touch.friction != 0)
            readings.push_back(Reading::number(Text::tr("Friction force"), std::abs(touch.friction),
                                               Unit::Acceleration, Role::Friction)
                                   .being("f / m"));
    }
    readings.push_back(
        Reading::number(Text::tr("Spin"), degrees(ball.spin), Unit::Spin, Role::BodyDetail));
    if (!touches.empty()) {
        const double slip = dot(ball.velocity, quarterTurn(touches.front().normal)) -
                            touches.front().belt - ball.spin * world.ball.radius;
        readings.push_back(
            Reading::number(Text::tr("Slip"), slip, Unit::Speed).being("v − ω·r").main());
    }
    return readings;
}

}  // namespace hillhop::hills
