#include "core/hills/arcade/arcade_model.hpp"

#include "core/hills/events.hpp"

namespace hillhop::hills {

Ball ArcadeModel::ballOf(const ArcadeState& state) const {
    return {.centre = state.centre,
            .velocity = state.velocity(),
            .speed = state.speed,
            .angle = state.angle,
            .wrapped = state.wrapped,
            .contacts = state.touched ? state.largest.points : 0,
            .held = state.held,
            .passage = state.passage};
}

double RuledModel::lawfulGain(const Ball& before, const Ball& now) const {
    // The rules give speed downhill, and take none for the climb itself.
    const double climb = std::abs(now.centre.y - before.centre.y);
    const double gain = tuning().gain * tuning().boost(now.held);
    return world().gravity.normal * climb +
           (std::max(before.speed, world().speed.from) + gain) * gain;
}

Trace ArcadeModel::trace() const {
    Trace trace;
    ArcadeState state = before();
    if (now().frame > 0) traceStep(state, now().held, trace);
    return trace;
}

std::vector<Vec2> ArcadeModel::samplesIn(const Rect& area) const {
    return freshSamples()->samplesIn(area);
}

void ArcadeModel::adapt(ArcadeState& state, const World& former) {
    state.centre = world().unburied(ballOf(state), former);
}

void ArcadeModel::carry(ArcadeState& state, Vec2 centre, double turn) {
    state.centre = centre;
    state.heading = rotated(state.heading, turn);
    state.direction = rotated(state.direction, turn);
}

void ArcadeModel::adaptOn(const GroundQuery& ground, ArcadeState& state, const World& former) {
    const Vec2 centre = state.centre;
    ArcadeModel::adapt(state, former);
    if (state.centre != centre) state.centre = ground.lifted(centre);
}

void ArcadeModel::addEvents(Frame& frame) const {
    const auto time = static_cast<double>(frame.index);
    if (now().airFrames == kShortestFlight && now().largest.points > 0)
        frame.events.push_back({time - kTakeoffDelay, &kTakeoff, now().liftOff});
    if (hasLanded()) frame.events.push_back({time, &kLanding, now().centre});
}

std::optional<Push> ArcadeModel::largestPush() const {
    if (!now().touched) return std::nullopt;
    const Construction& built = now().largest;
    return Push{built.centre, built.a, built.b, built.push};
}

}  // namespace hillhop::hills
