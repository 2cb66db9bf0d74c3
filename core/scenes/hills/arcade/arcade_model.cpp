#include "core/scenes/hills/arcade/arcade_model.hpp"

#include "core/scenes/hills/arcade/diagram.hpp"
#include "core/scenes/hills/arcade/narration.hpp"
#include "core/scenes/hills/kind.hpp"
#include "core/scenes/hills/scenery.hpp"

namespace hillhop::hills {
namespace {

Ball ballOf(const ArcadeState& state) {
    return {.centre = state.centre,
            .velocity = state.velocity(),
            .speed = state.speed,
            .angle = state.angle,
            .wrapped = state.wrapped,
            .contacts = state.touched ? state.largest.points : 0,
            .held = state.held};
}

void setPoint(Cells& cells, Col x, Col y, Vec2 point) {
    cells[x] = point.x;
    cells[y] = point.y;
}

/// The one that this phase leads up to, so that the magnifier stands still while it is built.
Construction constructionAhead(const Trace& trace, std::size_t phase) {
    for (const TracedPhase& traced : std::span(trace).subspan(phase)) {
        if (traced.subStep == trace[phase].subStep && traced.kind == PhaseKind::Correct)
            return traced.construction;
    }
    return trace[phase].construction;
}

}  // namespace

Ball ArcadeModel::ballNow() const {
    return ballOf(states_.now);
}

Ball ArcadeModel::ballBefore() const {
    return ballOf(states_.before);
}

Ball ArcadeModel::ballInPhase(std::size_t phase) const {
    return ballOf(trace().at(phase).state);
}

Trace ArcadeModel::trace() const {
    Trace trace;
    if (states_.now.frame == 0) return trace;
    ArcadeState state = states_.before;
    open(state, states_.now.held);
    traceRules(state, trace);
    return trace;
}

std::vector<Phase> ArcadeModel::phases() const {
    return phasesOf(trace(), states_.now);
}

void ArcadeModel::report(Frame& frame) const {
    const ArcadeState& now = states_.now;
    const auto time = static_cast<double>(now.frame);
    if (now.airFrames == kShortestFlight && now.largest.points > 0) {
        frame.events.push_back(eventOf(Happening::Takeoff, time - kEventDelay, now.liftOff));
    }
    if (!now.touched) return;
    if (states_.before.airFrames >= kShortestFlight) {
        frame.events.push_back(eventOf(Happening::Landing, time, now.centre));
    }
    setPoint(frame.cells, Col::Ox, Col::Oy, now.largest.centre);
    setPoint(frame.cells, Col::Ax, Col::Ay, now.largest.a);
    setPoint(frame.cells, Col::Bx, Col::By, now.largest.b);
    setPoint(frame.cells, Col::Dx, Col::Dy, now.largest.midpoint());
    setPoint(frame.cells, Col::PushX, Col::PushY, now.largest.push);
}

std::vector<Vec2> ArcadeModel::samplesToDraw(const Rect& area, double pixel) const {
    // Any closer, and the dots would only thicken the ground's line.
    constexpr double kClosestPixels = 3;
    const double apart = std::min(world().terrain.spacing, world().ball.radius / 2);
    return apart < kClosestPixels * pixel ? std::vector<Vec2>() : samplesIn(area);
}

void ArcadeModel::explainContact(const DrawRequest& request, Explanation& explanation) const {
    const ArcadeState& now = states_.now;
    Diagram diagram{.construction = now.largest,
                    .reached = PhaseKind::Correct,
                    .radius = world().ball.radius,
                    .pushesFromMidpoint = world().model != ModelChoice::Classic,
                    .held = now.held,
                    .overlays = request.overlays};
    bool current = now.touched;
    Diagram framed = diagram;
    if (const std::optional<std::size_t> phase = request.instant.phase) {
        const Trace phases = trace();
        diagram.construction = phases.at(*phase).construction;
        diagram.reached = phases.at(*phase).kind;
        framed.construction = constructionAhead(phases, *phase);
        current = true;
    }
    if (request.shows(Show::Samples)) {
        explanation.backdrop.add(Role::Sample,
                                 shape::Marks{samplesToDraw(request.visible, request.pixel)});
    }
    if (steppedOverGround()) {
        explanation.inset = magnify(boundsOfStep(states_.before, now, diagram.radius), request);
        drawStepOver(*explanation.inset, states_.before, now, diagram.radius);
        return;
    }
    if (!current && (now.largest.points == 0 || now.largest.isOutdated)) return;

    diagram.findPoints([this](const Rect& area) { return samplesIn(area); });
    if (current) diagram.drawOverScene(explanation.foreground, request.pixel);
    Inset inset = magnify(framed.closeUp(), request);
    diagram.drawMagnified(inset);
    inset.stale = !current;
    inset.title = current ? diagram.caption() : Text::tr("Last contact");
    explanation.inset = std::move(inset);
}

Inset ArcadeModel::magnify(const Rect& bounds, const DrawRequest& request) const {
    Inset inset = magnifierOn(*world().ground, bounds);
    if (request.shows(Show::Samples)) {
        inset.picture.add(
            Role::Sample,
            shape::Marks{samplesToDraw(surroundings(bounds), bounds.x.size() / kMagnifierPixels)});
    }
    inset.isBare =
        (request.overlays & overlaySet({Show::Samples, Show::Points, Show::Chord, Show::Midpoint,
                                        Show::RimPoint, Show::Before, Show::Correction}))
            .none();
    return inset;
}

bool ArcadeModel::steppedOverGround() const {
    const auto& [before, now] = states_;
    const auto isUnder = [this](Vec2 centre) {
        return centre.y > world().ground->height(centre.x);
    };
    return !now.touched && now.wrapped == before.wrapped && isUnder(now.centre) &&
           !isUnder(before.centre);
}

std::vector<Reading> ArcadeModel::inspectContact(const Instant& instant) const {
    if (instant.phase) return narratePhase(world(), states_.before, trace(), *instant.phase);
    if (steppedOverGround()) return narrateStepOver(world(), states_.before, states_.now);
    return narrateFrame(world(), states_.now);
}

}  // namespace hillhop::hills
