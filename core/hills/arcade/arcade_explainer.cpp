#include "core/hills/arcade/arcade_explainer.hpp"

#include "core/hills/arcade/diagram.hpp"
#include "core/hills/arcade/narration.hpp"
#include "core/hills/arcade/overlays.hpp"
#include "core/hills/drawing/scenery.hpp"

namespace hillhop::hills {
namespace {

/// The construction that this phase leads up to, so that the magnifier stands still while it is
/// built.
Construction constructionAhead(const Trace& trace, std::size_t phase) {
    for (const TracedPhase& traced : std::span(trace).subspan(phase)) {
        if (traced.subStep == trace[phase].subStep && traced.kind == PhaseKind::Correct)
            return traced.construction;
    }
    return trace[phase].construction;
}

bool showsConstruction(const DrawRequest& request) {
    OverlaySet magnified(arcadeOverlays());
    for (const Overlay* other :
         {&kCentreOverlay, &kVelocityOverlay, &kEnergyOverlay, &kGridOverlay})
        magnified.set(*other, false);
    return request.overlays.overlaps(magnified);
}

}  // namespace

std::vector<Phase> ArcadeExplainer::phases() const {
    return phasesOf(model_.trace(), model_.now());
}

Ball ArcadeExplainer::ballInPhase(std::size_t phase) const {
    return model_.ballOf(model_.trace().at(phase).state);
}

std::vector<Vec2> ArcadeExplainer::samplesToDraw(const Rect& area, double pixel) const {
    // Dots closer than this on screen would only thicken the ground's line.
    constexpr double kClosestPixels = 3;
    const double apart = std::min(world().terrain.spacing, world().ball.radius / 2);
    return apart < kClosestPixels * pixel ? std::vector<Vec2>() : model_.samplesIn(area);
}

void ArcadeExplainer::explainContact(const DrawRequest& request, Explanation& explanation) const {
    const ArcadeState& now = model_.now();
    Diagram diagram{.construction = now.largest,
                    .reached = PhaseKind::Correct,
                    .radius = world().ball.radius,
                    .pushesFromMidpoint = rule_.isFromMidpoint,
                    .held = now.held,
                    .overlays = request.overlays};
    Diagram framed = diagram;
    if (const std::optional<std::size_t> phase = request.instant.phase) {
        const Trace phases = model_.trace();
        diagram.construction = phases.at(*phase).construction;
        diagram.reached = phases.at(*phase).kind;
        diagram.direction = phases.at(*phase).state.direction;
        framed.construction = constructionAhead(phases, *phase);
    }
    if (request.shows(kSamplesOverlay)) {
        explanation.backdrop.add(Role::Sample,
                                 shape::Marks{samplesToDraw(request.visible, request.pixel)});
    }
    if (steppedOverGround()) {
        explanation.inset = magnify(boundsOfStep(model_.before(), now, diagram.radius), request);
        drawStepOver(*explanation.inset, model_.before(), now, diagram.radius);
        return;
    }
    if (!now.touched && !request.instant.phase) {
        explanation.inset = magnifierInFlight(world(), model_.ball());
        explanation.inset->isBare = !showsConstruction(request);
        return;
    }
    diagram.findPoints([this](const Rect& area) { return model_.samplesIn(area); });
    diagram.drawOverScene(explanation.foreground, request.pixel);
    Inset inset = magnify(framed.closeUp(), request);
    diagram.drawMagnified(inset);
    inset.title = diagram.caption();
    explanation.inset = std::move(inset);
}

Inset ArcadeExplainer::magnify(const Rect& bounds, const DrawRequest& request) const {
    Inset inset = magnifierOn(*world().ground, bounds);
    if (request.shows(kSamplesOverlay)) {
        inset.picture.add(
            Role::Sample,
            shape::Marks{samplesToDraw(surroundings(bounds), bounds.x.size() / kMagnifierPixels)});
    }
    inset.isBare = !showsConstruction(request);
    return inset;
}

bool ArcadeExplainer::steppedOverGround() const {
    const ArcadeState& before = model_.before();
    const ArcadeState& now = model_.now();
    const Ground& ground = *world().ground;
    return !now.touched && now.wrapped == before.wrapped && ground.isAbove(now.centre) &&
           !ground.isAbove(before.centre);
}

std::vector<Reading> ArcadeExplainer::inspectContact(const Instant& instant) const {
    if (instant.phase)
        return narratePhase(world(), rule_, model_.before(), model_.trace(), *instant.phase);
    if (steppedOverGround()) return narrateStepOver(world(), model_.before(), model_.now());
    return narrateFrame(world(), rule_, model_.now());
}

std::optional<Text> ArcadeExplainer::speedNote() const {
    if (model_.now().progress != Progress::Free)
        return Text::tr(
            "Speed is what the ball keeps for its heading. It gets no further, so its Velocity is "
            "only its fall.");
    return Text::tr(
        "Speed is along the heading alone. Velocity adds the fall, so its length differs while the "
        "ball falls.");
}

}  // namespace hillhop::hills
