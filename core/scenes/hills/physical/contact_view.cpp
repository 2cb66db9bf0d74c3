#include "core/scenes/hills/physical/contact_view.hpp"

#include "core/scenes/hills/scenery.hpp"

namespace hillhop::hills {
namespace {

void drawTouches(Picture& picture, const ContactView& view, const World& world,
                 const DrawRequest& request) {
    const double radius = world.ball.radius;
    // The ball's own weight is drawn a radius long, whatever the gravity.
    const double weight = world.gravity.normal > 0 ? world.gravity.normal : 1;
    for (const Touch& touch : view.touches) {
        if (request.shows(kForceOverlay)) {
            picture.add(Role::Force,
                        shape::Arrow{touch.at,
                                     touch.at + touch.normal * (radius * touch.support / weight)});
        }
        if (request.shows(kNormalOverlay))
            picture.add(Role::Normal,
                        shape::Arrow{touch.at, touch.at + touch.normal * (radius / 2)});
        if (request.shows(kContactOverlay)) picture.add(Role::Contact, shape::Marks{{touch.at}});
    }
}

}  // namespace

void ContactView::explain(const World& world, const DrawRequest& request,
                          Explanation& explanation) const {
    if (touches.empty()) return;
    if (current) drawTouches(explanation.foreground, *this, world, request);

    const double radius = world.ball.radius;
    Inset inset =
        magnifierOn(*world.ground,
                    Rect::around(lerp(touches.front().at, ball.centre, 0.8), Vec2(1.35 * radius)));
    drawBall(inset.picture, ball, radius);
    drawTouches(inset.picture, *this, world, request);
    inset.stale = !current;
    OverlaySet magnified(contactOverlays());
    magnified.set(kVelocityOverlay, false);
    inset.isBare = !request.overlays.overlaps(magnified);
    inset.title = current ? Text::tr("Support %1 px/frame²").arg(touches.front().support, 2)
                          : Text::tr("Last contact");
    explanation.inset = std::move(inset);
}

std::vector<Reading> ContactView::inspect(const World& world, Text sentence) const {
    std::vector<Reading> readings{{std::move(sentence)}};
    for (const Touch& touch : current ? touches : std::vector<Touch>()) {
        readings.insert(
            readings.end(),
            {Reading::point(Text::tr("Contact"), touch.at, Role::Contact),
             Reading::point(Text::tr("Normal"), touch.normal, Role::Normal),
             Reading::number(Text::tr("Support"), touch.support, Unit::Acceleration, Role::Force)
                 .being("N / m")
                 .main()});
    }
    readings.push_back(
        {Text::tr("Spin"), Text::tr("%1°/frame").arg(degrees(ball.spin), 2), Role::BodyDetail});
    if (current && !touches.empty()) {
        const double slip =
            dot(ball.velocity, quarterTurn(touches.front().normal)) - ball.spin * world.ball.radius;
        readings.push_back(
            Reading::number(Text::tr("Slip"), slip, Unit::Speed).being("v − ω·r").main());
    }
    return readings;
}

}  // namespace hillhop::hills
