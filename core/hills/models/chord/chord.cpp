#include "core/hills/models/chord/chord.hpp"

#include "core/hills/arcade/arcade_explainer.hpp"
#include "core/hills/arcade/overlays.hpp"
#include "core/hills/models/chord/step.hpp"

namespace hillhop::hills {
namespace {

struct ChordSettings {
    double impact = 0;
};

void describe(Binder& bind, ChordSettings& settings) {
    bind.number(settings.impact, impactParam());
}

void release(ArcadeState& state) {
    // The speed of a slide is along the ground, and must not be added to h as a fall.
    if (state.hasStopped()) state.fall = 0;
    state.progress = Progress::Free;
    state.isAtRest = false;
}

class ChordModel final : public RuledModel {
public:
    explicit ChordModel(const SharedSetup& setup)
        : RuledModel(setup),
          settings_(settingsFrom<ChordSettings>(setup->values)),
          ground_(world().arcadeQuery()) {
        renewSamples();
        ArcadeState start{.centre = ground_.lifted(world().ball.start),
                          .direction = unitOr(world().ball.velocity, {1, 0})};
        start.passage = world().ground->passageAt(start.centre);
        setSpeed(start, world(), length(world().ball.velocity));
        begin(start);
    }

    [[nodiscard]] std::unique_ptr<Explainer> explainer() const override {
        return std::make_unique<ArcadeExplainer>(*this, kMidpointRule);
    }

    [[nodiscard]] std::optional<double> shareOfFall() const override { return 1; }

private:
    void takeStep(ArcadeState& state, bool held, GroundQuery& ground, Samples& samples,
                  Trace* trace) const {
        // The button changes gravity, which may free a stalled ball, but never one at a wall.
        if (state.progress == Progress::Stalled && held != state.held) release(state);
        stepWith(state, held, [&](ArcadeState& opened) {
            takeChordStep({world(), tuning(), settings_.impact, ground}, opened, samples, trace);
        });
    }

    void advance(ArcadeState& state, bool held) override {
        takeStep(state, held, ground_, samples(), nullptr);
    }

    void traceStep(ArcadeState& state, bool held, Trace& trace) const override {
        GroundQuery ground = ground_;
        takeStep(state, held, ground, *freshSamples(), &trace);
    }

    void put(ArcadeState& state, Vec2 centre, std::optional<Vec2> velocity) override {
        release(state);
        state.centre = centre;
        state.largest = {};
        state.passage = world().ground->passageAt(centre);
        state.odometer = {};
        state.headway = {};
        if (!velocity) return;
        state.direction = unitOr(*velocity, state.direction);
        state.fall = 0;
        setSpeed(state, world(), length(*velocity));
    }

    void adapt(ArcadeState& state, const World& former) override {
        ground_ = world().arcadeQuery();
        adaptOn(ground_, state, former);
        settings_ = settingsFrom<ChordSettings>(world().values);
        renewSamples();
        release(state);
        setSpeed(state, world(), state.speed);
    }

    ChordSettings settings_;
    GroundQuery ground_;
};

}  // namespace

ModelSpec chordSpec() {
    return {
        .key = "chord",
        .label = Text::tr("Chord"),
        .help = Text::tr("The chord AB steers the ball, and its midpoint D pushes the ball out."),
        .start = startModel<ChordModel>,
        .describe = describeAll<ArcadeRules, ChordSettings>,
        .overlays = arcadeOverlays(),
        .pathNote = Text::tr("chord takes what is steep as a wall, so it cannot ride a loop."),
        .isDefault = true};
}

}  // namespace hillhop::hills
