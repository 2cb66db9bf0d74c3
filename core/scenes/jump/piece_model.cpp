#include "core/scenes/jump/piece_model.hpp"

#include "core/scenes/jump/drawing/guides.hpp"
#include "core/scenes/jump/drawing/isometric_view.hpp"
#include "core/scenes/jump/kind.hpp"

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

void PieceModel::step(bool held) {
    games_.before = games_.now;
    Game& game = games_.now;
    if (game.play(*world_, held)) {
        touchDown(game);
    } else if (game.activity == Activity::Falling) {
        fall(game);
    }
}

Flight PieceModel::tryLanding(Vec2 point) const {
    const std::unique_ptr<Model> copy = checkpoint()();
    Game& trial = dynamic_cast<PieceModel&>(*copy).games_.now;
    const Leap leap = trial.course.leap();
    trial.activity = Activity::Flying;
    trial.flight = Flight{.leap = leap,
                          .from = leap.start,
                          .to = point,
                          .takeoff = trial.frame + 1 - world_->jump.flightFrames};
    while (!trial.flight->outcome) copy->step(false);
    return *trial.flight;
}

Pose PieceModel::pose() const {
    const Stance& stance = game().stance;
    return {.at = stance.foot + kUp * stance.height, .attempt = game().attempt};
}

Frame PieceModel::frame() const {
    const Game& now = game();
    Frame frame{.index = now.frame, .pose = pose()};
    Cells& cells = frame.cells;
    cells[Col::State] = static_cast<int>(now.activity);
    cells[Col::X] = now.stance.foot.x;
    cells[Col::Y] = now.stance.foot.y;
    cells[Col::Height] = now.stance.height;
    // Rounded, so that 55° does not come back from radians as 55.00000000000001.
    cells[Col::Angle] =
        std::round(1e9 * degrees(now.stance.lateral.x < 0 ? -now.stance.tilt : now.stance.tilt)) /
        1e9;
    cells[Col::Held] = now.held ? 1 : 0;
    cells[Col::Score] = now.score;
    if (!now.flight) return frame;

    const Flight& flight = *now.flight;
    if (now.frame == (flight.scripted ? 0 : flight.takeoff + 1)) {
        frame.events.push_back({static_cast<double>(flight.takeoff),
                                static_cast<std::size_t>(Happening::Takeoff), flight.from});
    }
    if (!flight.outcome && isAtTouchdown())
        frame.events.push_back({static_cast<double>(now.frame),
                                static_cast<std::size_t>(Happening::Touchdown), flight.to});
    if (!flight.outcome) return frame;
    const auto outcome = static_cast<std::size_t>(*flight.outcome);
    const Vec2 local = flight.to - flight.leap.boxNearest(flight.to);
    cells[Col::Outcome] = outcome;
    cells[Col::LandX] = local.x;
    cells[Col::LandY] = local.y;
    cells[Col::EdgeDistance] = flight.edgeDistance;
    if (flight.decided == now.frame) {
        reportFaults(frame);
        frame.events.push_back({static_cast<double>(now.frame),
                                static_cast<std::size_t>(Happening::FirstOutcome) + outcome,
                                flight.to});
    }
    return frame;
}

Framing PieceModel::framing(double blend) const {
    return IsometricView(*world_, games_.before, games_.now, blend).framing();
}

Picture PieceModel::body(double blend) const {
    return IsometricView(*world_, games_.before, games_.now, blend).piece();
}

Explanation PieceModel::explain(const DrawRequest& request) const {
    const IsometricView view(*world_, games_.before, games_.now, request.instant.blend);
    Explanation explanation{.foreground = view.pieceAboveTops(), .headline = headlineOf(game())};
    if (request.shows(Show::Zones) && !request.instant.phase) drawZones(explanation.backdrop);
    explanation.backdrop.append(view.solids());
    Picture marks;
    explainLanding(request, explanation, marks);
    const Leap leap = shownLeap();
    if (!request.shows(Show::SideView)) explanation.inset.reset();
    if (explanation.inset) {
        explanation.inset->stale = !game().flight->touchdown;
        explanation.inset->onLeft = leap.direction == Direction::Right;
    }
    const Vec2 box = game().flight ? leap.boxNearest(game().flight->to) : leap.target;
    if (request.shows(Show::Region)) drawRegion(explanation.backdrop, world_->top, box);
    if (request.shows(Show::Arc) && game().flight)
        drawArc(explanation.backdrop, *world_, *game().flight);
    explanation.foreground.append(marks);
    explanation.handles = handlesOf(*world_, game(), leap);
    return explanation;
}

std::vector<Reading> PieceModel::inspect(const Instant& instant) const {
    const Frame now = frame();
    std::vector<Reading> readings = game().flight
                                        ? inspectLanding(instant)
                                        : std::vector<Reading>{{sentenceFor(*world_, game())}};
    readings.insert(
        readings.end(),
        {{Text::tr("State"), wordFor(game().activity)},
         Reading::point(Text::tr("Foot"), game().stance.foot, Role::Piece),
         Reading::number(Text::tr("Height"), game().stance.height, Unit::Pixels),
         Reading::number(Text::tr("Angle"), now.cells[Col::Angle].value_or(0), Unit::Degrees)});
    return readings;
}

}  // namespace hillhop::jump
