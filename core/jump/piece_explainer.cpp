#include "core/jump/piece_explainer.hpp"

#include "core/jump/drawing/course_ahead.hpp"
#include "core/jump/drawing/guides.hpp"
#include "core/jump/fairness.hpp"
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

std::optional<Outcome> PieceExplainer::outcomeAt(const Instant& /*instant*/) const {
    const std::unique_ptr<PieceModel> ahead = game().flight->touchdown ? nullptr : model_.copy();
    if (!ahead) return game().flight->outcome;
    while (!ahead->game().flight->outcome) ahead->step(false);
    return ahead->game().flight->outcome;
}

void PieceExplainer::drawCourseAhead(const DrawRequest& request, Explanation& explanation) const {
    const CourseAhead course(model_, request);
    for (const Leap& leap : course.laterLeaps()) {
        const Box& box = leap.target;
        drawPrism(explanation.backdrop, box.top, box.centre, box.centre - kUp * world().box.height,
                  0.7);
        if (!request.shows(kZonesOverlay) || !request.isTimely) continue;
        explanation.backdrop.append(aimingZones(zonesOf(leap), world(), leap));
        explanation.tints = aimingKey();
    }
    explanation.foreground = course.labels();
    explanation.handles = course.handles();
}

void PieceExplainer::drawGround(const DrawRequest& request, const IsometricView& view,
                                Explanation& explanation) const {
    Picture zones;
    // Once the game is under way the zones would flicker on at every charge.
    const bool wouldFlicker =
        request.isTimely && game().lastScored && !request.shows(kCourseOverlay);
    if (isDue(request, kZonesOverlay, game(), {Stage::Aiming}) && !request.instant.phase &&
        !wouldFlicker)
        zones = zonesOf(shownLeap());
    if (!request.isTimely) {
        explanation.backdrop = zones;
        explanation.tints = keyOf(zones);
    }
    if (request.shows(kCourseOverlay)) drawCourseAhead(request, explanation);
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
    const Box& box = flight && !aims ? leap.boxNearest(flight->to) : leap.target;
    const double opacity = aims ? 1 : questionOpacity(request, game());
    if (request.shows(kRegionOverlay) && opacity > 0) {
        drawRegion(guides, box, opacity);
        if (!request.isTimely) numberCorners(guides, box);
    }
    if (!flight) return;
    if (isDue(request, kArcOverlay, game(), {Stage::Aiming, Stage::Flight}))
        drawArc(guides, world(), *flight);
    if (isDue(request, kLandingOverlay, game(), {Stage::Aiming, Stage::Flight}) ||
        (request.shows(kLandingOverlay) && isStudied(request, game())))
        guides.add(Role::Centre, shape::Marks{{flight->to}});
}

void PieceExplainer::drawMeter(const DrawRequest& request, Picture& picture) const {
    const bool waits =
        game().activity == Activity::Ready && !(game().flight && game().flight->scripted);
    if (!request.shows(kMeterOverlay) || !(waits || game().activity == Activity::Charging)) return;
    const std::unique_ptr<PieceModel> spare = model_.copy();
    if (!spare) return;
    const std::optional<FrameRange> window = releaseWindow(*spare);
    drawChargeMeter(picture, world(), game(), window, window ? millisOf(*spare, *window) : 0);
}

void PieceExplainer::drawVerdict(const DrawRequest& request, const IsometricView& view,
                                 Picture& picture) const {
    if (!game().flight || !isDue(request, kOutcomeOverlay, game(),
                                 {Stage::Aiming, Stage::Touchdown, Stage::Aftermath}))
        return;
    const std::optional<Outcome> outcome = outcomeAt(request.instant);
    if (!outcome) return;
    const Leap leap = shownLeap();
    if (!game().flight->touchdown) {
        const Vec2 nearest = std::ranges::max(leap.target.top.corners, {}, &Vec2::y);
        // Under the target, the words are clear of the arc and the zones.
        picture.add(Role::Verdict,
                    shape::Label{leap.target.centre + nearest - kUp * (world().box.height + 14),
                                 Text::tr("Forecast: %1").arg(labelOf(*outcome)),
                                 {axisOf(leap.direction).x, 0}});
        return;
    }
    // Above the piece, and above the box beside which it lies.
    const Rect piece = view.figurine().draw().bounds();
    const Box& box = leap.boxNearest(game().flight->to);
    const Vec2 furthest = box.centre + std::ranges::min(box.top.corners, {}, &Vec2::y);
    const Vec2 at{piece.x.middle(), std::min(piece.y.from, furthest.y)};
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
    explanation.foreground.append(view.pieceAmongBoxes(guides));
    drawVerdict(request, view, explanation.foreground);
    drawMeter(request, explanation.foreground);
    // The foot hides the very point that is being judged.
    const bool isJudged = (game().isAtTouchdown() && request.instant.phase) ||
                          (isStudied(request, game()) && game().flight->touchdown);
    if (request.shows(kLandingOverlay) && isJudged) {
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
    std::ranges::move(handlesOf(world(), game(), leap), std::back_inserter(explanation.handles));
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
