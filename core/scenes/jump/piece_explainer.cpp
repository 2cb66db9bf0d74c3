#include "core/scenes/jump/piece_explainer.hpp"

#include "core/scenes/jump/drawing/guides.hpp"

namespace hillhop::jump {
namespace {

Text headlineOf(const Game& game) {
    const auto score = static_cast<double>(game.score);
    const bool played = !game.flight || !game.flight->scripted;
    if (game.held && (game.activity == Activity::Over || game.awaitsRelease) && played)
        return Text::tr("Score %1\nLet go, then press again").arg(score);
    if (game.activity == Activity::Over && played)
        return Text::tr("Score %1\nPress to try again").arg(score);
    return played || score > 0 ? Text::tr("Score %1").arg(score) : Text();
}

Text wordFor(Activity activity) {
    switch (activity) {
        case Activity::Ready: return Text::tr("ready");
        case Activity::Charging: return Text::tr("charging");
        case Activity::Flying: return Text::tr("flying");
        case Activity::Falling: return Text::tr("falling");
        case Activity::Over: break;
    }
    return Text::tr("over");
}

Text sentenceFor(const World& world, const Game& game) {
    if (game.awaitsRelease) return Text::tr("This press put the piece back. The next one charges.");
    if (game.activity != Activity::Charging)
        return Text::tr("Hold the button to charge, and release it to jump.");
    return Text::tr("Held for %1 frames: released now, it jumps %2 px.")
        .arg(game.heldFrames)
        .arg(game.charge(world) * world.jump.max, 0);
}

}  // namespace

Framing PieceExplainer::framing(double blend) const {
    return viewAt(blend).framing();
}

Picture PieceExplainer::body(double blend) const {
    return viewAt(blend).piece();
}

Explanation PieceExplainer::explain(const DrawRequest& request) const {
    const IsometricView view = viewAt(request.instant.blend);
    Explanation explanation{.foreground = view.pieceAboveTops(), .headline = headlineOf(game())};
    if (request.shows(kZonesOverlay) && !request.instant.phase) drawZones(explanation.backdrop);
    explanation.backdrop.append(view.solids());
    Picture marks;
    explainLanding(request, explanation, marks);
    const Leap leap = shownLeap();
    if (!request.shows(kSideViewOverlay)) explanation.inset.reset();
    if (explanation.inset) {
        explanation.inset->stale = !game().flight->touchdown;
        explanation.inset->onLeft = leap.direction == Direction::Right;
    }
    const Vec2 box = game().flight ? leap.boxNearest(game().flight->to) : leap.target;
    if (request.shows(kRegionOverlay)) drawRegion(explanation.backdrop, world().top, box);
    if (request.shows(kArcOverlay) && game().flight)
        drawArc(explanation.backdrop, world(), *game().flight);
    explanation.foreground.append(marks);
    explanation.handles = handlesOf(world(), game(), leap);
    return explanation;
}

std::vector<Reading> PieceExplainer::inspect(const Instant& instant) const {
    std::vector<Reading> readings = game().flight
                                        ? inspectLanding(instant)
                                        : std::vector<Reading>{{sentenceFor(world(), game())}};
    readings.insert(
        readings.end(),
        {{Text::tr("State"), wordFor(game().activity)},
         Reading::point(Text::tr("Foot"), game().stance.foot, Role::Piece),
         Reading::number(Text::tr("Height"), game().stance.height, Unit::Pixels),
         Reading::number(Text::tr("Angle"), game().stance.degreesClockwise(), Unit::Degrees)});
    return readings;
}

}  // namespace hillhop::jump
