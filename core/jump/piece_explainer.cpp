#include "core/jump/piece_explainer.hpp"

#include "core/jump/drawing/guides.hpp"
#include "core/jump/game_rules.hpp"
#include "core/params/wording.hpp"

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

Text sentenceFor(const World& world, const Game& game) {
    if (game.awaitsRelease) return Text::tr("This press put the piece back. The next one charges.");
    if (game.activity != Activity::Charging)
        return Text::tr("Hold the button to charge, and release it to jump.");
    return Text::tr("Held for %1: released now, it jumps %2.")
        .arg(quantity(static_cast<double>(game.heldFrames), Unit::Frames, 0))
        .arg(quantity(game.charge(world) * world.jump.max, Unit::Pixels, 0));
}

}  // namespace

Framing PieceExplainer::framing(double blend) const {
    return viewAt(blend).framing();
}

Picture PieceExplainer::body(double blend) const {
    return viewAt(blend).figurine().draw();
}

void PieceExplainer::drawGround(const DrawRequest& request, const IsometricView& view,
                                Explanation& explanation) const {
    Picture zones;
    // Once the game is under way the zones would flicker on at every charge.
    const bool wouldFlicker = request.isTimely && game().lastScored;
    if (isDue(request, kZonesOverlay, game(), {Stage::Aiming}) && !request.instant.phase &&
        !wouldFlicker)
        drawZones(zones);
    if (!request.isTimely) {
        explanation.backdrop = zones;
        explanation.tints = keyOf(zones);
    }
    explanation.backdrop.append(view.scenery());
    if (request.isTimely && !zones.shapes.empty()) {
        explanation.backdrop.append(aimingZones(zones, world(), shownLeap()));
        explanation.tints = aimingKey();
    }
}

void PieceExplainer::drawGuides(const DrawRequest& request, Picture& guides) const {
    const std::optional<Flight>& flight = game().flight;
    const Leap leap = shownLeap();
    const bool aims = request.isTimely && stageOf(game()) == Stage::Aiming;
    const Vec2 box = flight && !aims ? leap.boxNearest(flight->to) : leap.target;
    const double opacity = aims ? 1 : questionOpacity(request, game());
    if (request.shows(kRegionOverlay) && opacity > 0) {
        drawRegion(guides, world().top, box, opacity);
        if (!request.isTimely) numberCorners(guides, world().top, box);
    }
    if (!flight) return;
    if (isDue(request, kArcOverlay, game(), {Stage::Aiming, Stage::Flight}))
        drawArc(guides, world(), *flight);
    if (isDue(request, kLandingOverlay, game(), {Stage::Aiming, Stage::Flight}))
        guides.add(Role::Centre, shape::Marks{{flight->to}});
}

void PieceExplainer::drawMeter(const DrawRequest& request, Picture& picture) const {
    const bool waits =
        game().activity == Activity::Ready && !(game().flight && game().flight->scripted);
    if (!request.shows(kMeterOverlay) || !(waits || game().activity == Activity::Charging)) return;
    const std::unique_ptr<PieceModel> spare = model_.spare();
    if (!spare) return;
    spare->restore(model_.save());
    drawChargeMeter(picture, world(), game(), releaseWindow(*spare));
}

void PieceExplainer::drawVerdict(const DrawRequest& request, const IsometricView& view,
                                 Picture& picture) const {
    if (!game().flight || !isDue(request, kOutcomeOverlay, game(),
                                 {Stage::Aiming, Stage::Touchdown, Stage::Aftermath}))
        return;
    const std::optional<Outcome> outcome = outcomeAt(request.instant);
    if (!outcome) return;
    const Leap leap = shownLeap();
    const auto [furthest, nearest] = std::ranges::minmax(world().top.corners, {}, &Vec2::y);
    if (!game().flight->touchdown) {
        // Under the target, the words are clear of the arc and the zones.
        picture.add(Role::Verdict,
                    shape::Label{leap.target + nearest - kUp * (world().box.height + 14),
                                 Text::tr("Forecast: %1").arg(labelOf(*outcome)),
                                 {axisOf(leap.direction).x, 0}});
        return;
    }
    // Above the piece, and above the box beside which it lies.
    const Rect piece = view.figurine().draw().bounds();
    const Vec2 at{piece.x.middle(),
                  std::min(piece.y.from, leap.boxNearest(game().flight->to).y + furthest.y)};
    picture.add(Role::Verdict, shape::Label{at, labelOf(*outcome), kUp});
}

Explanation PieceExplainer::explain(const DrawRequest& request) const {
    const IsometricView view = viewAt(request.instant.blend);
    Explanation explanation{.headline = headlineOf(game())};
    drawGround(request, view, explanation);
    Picture guides;
    std::optional<Inset> inset = explainLanding(request, guides);
    drawGuides(request, guides);
    explanation.backdrop.append(guides);
    explanation.foreground = view.pieceAmongBoxes(guides);
    drawVerdict(request, view, explanation.foreground);
    drawMeter(request, explanation.foreground);
    // The foot hides the very point that is being judged.
    if (request.shows(kLandingOverlay) && game().isAtTouchdown() && request.instant.phase) {
        explanation.foreground.add(Role::Body, shape::Disc{game().flight->to, 7 * request.pixel});
        explanation.foreground.add(Role::Centre, shape::Marks{{game().flight->to}});
    }

    const Leap leap = shownLeap();
    const bool isSettled = request.isTimely && game().activity == Activity::Ready;
    if (inset && !isSettled &&
        isDue(request, kSideViewOverlay, game(), {Stage::Touchdown, Stage::Aftermath})) {
        inset->isDimmed = !game().flight->touchdown;
        inset->onLeft = leap.direction == Direction::Right;
        explanation.inset = std::move(inset);
    }
    explanation.handles = handlesOf(world(), game(), leap);
    return explanation;
}

std::vector<Reading> PieceExplainer::inspect(const Instant& instant) const {
    std::vector<Reading> readings;
    if (!game().flight) {
        readings.push_back(Reading{sentenceFor(world(), game())}.main());
    } else {
        if (const std::optional<Outcome> outcome = outcomeAt(instant)) {
            readings.push_back(
                Reading{game().flight->touchdown ? Text::tr("Outcome") : Text::tr("Forecast"),
                        labelOf(*outcome)}
                    .being("outcome = " + std::string(nameOf(*outcome)))
                    .main());
        }
        std::ranges::move(inspectLanding(instant), std::back_inserter(readings));
    }
    readings.insert(
        readings.end(),
        {Reading{Text::tr("State"), kActivityLabels.at(static_cast<std::size_t>(game().activity))}
             .being("state")
             .main(),
         Reading::point(Text::tr("Foot"), game().stance.foot, Role::Piece),
         Reading::number(Text::tr("Height"), game().stance.height, Unit::Pixels).being("height"),
         Reading::number(Text::tr("Angle"), game().stance.degreesClockwise(), Unit::Degrees)
             .being("angle")});
    return readings;
}

}  // namespace hillhop::jump
