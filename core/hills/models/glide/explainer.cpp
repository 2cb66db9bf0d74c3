#include "core/hills/models/glide/explainer.hpp"

#include "core/hills/arcade/narration.hpp"

namespace hillhop::hills::glide {

void GlideExplainer::addLanding(std::vector<Reading>& readings, const Arrival& arrival) const {
    const double kept = shareKept(arrival.excess(world().grace), glide_.tuning().impact);
    // These readings go first among the numbers, where the window's short list has room for them.
    readings.insert(readings.begin() + 1,
                    {Reading::number(Text::tr("Angle to AB"), degrees(arrival.angle), Unit::Degrees)
                         .being("α")
                         .main(),
                     Reading::number(Text::tr("Share of speed kept"), kept, Unit::None)
                         .being("cos β · (1 − impact · (1 − cos β))")
                         .main()});
}

std::vector<Reading> GlideExplainer::inspectFrame() const {
    const ArcadeState& now = glide_.now();
    std::vector<Reading> readings = ArcadeExplainer::inspectContact({});
    if (!now.touched) readings.resize(1);
    if (!now.touched || glide_.before().airFrames < kShortestFlight) return readings;
    if (now.arrival.isPerfect(world().grace))
        readings.front() = {
            Text::tr("A perfect landing: downhill, and within the grace. It costs no speed.")};
    addLanding(readings, now.arrival);
    return readings;
}

std::vector<Reading> GlideExplainer::inspectContact(const Instant& instant) const {
    if (!instant.phase) return inspectFrame();
    const Trace trace = glide_.trace();
    const TracedPhase& traced = trace.at(*instant.phase);
    const ArcadeState& before =
        *instant.phase == 0 ? glide_.before() : trace[*instant.phase - 1].state;
    std::vector<Reading> readings;
    switch (traced.kind) {
        case PhaseKind::Move:
            return {{Text::tr(
                        "The ball follows its parabola, for this sub-step's share of the frame.")},
                    Reading::vector(Text::tr("Moved"), traced.state.centre - before.centre,
                                    Unit::Pixels)
                        .being("v·t + g·t²/2")
                        .main()};
        case PhaseKind::Curve:
            readings = {
                {Text::tr("The samples give no chord that fits. The nearest point of the true "
                          "curve serves as A, B and D.")}};
            addPoints(readings, traced.construction);
            return readings;
        case PhaseKind::Chord:
            readings = {ArcadeExplainer::inspectContact(instant).front(),
                        Reading::number(Text::tr("Change of speed"),
                                        traced.state.speed - before.speed, Unit::Speed)
                            .being("v² += 2·g·Δy")
                            .main()};
            if (traced.slopeKind == SlopeKind::Landing) addLanding(readings, traced.state.arrival);
            addPoints(readings, traced.construction);
            return readings;
        default: return ArcadeExplainer::inspectContact(instant);
    }
}

}  // namespace hillhop::hills::glide
