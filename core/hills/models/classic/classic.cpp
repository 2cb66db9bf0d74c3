#include "core/hills/models/classic/classic.hpp"

#include "core/hills/arcade/arcade_explainer.hpp"
#include "core/hills/arcade/overlays.hpp"

namespace hillhop::hills {
namespace {

/// The uphill rule can multiply the speed without limit. Past this it is skipped, like a division
/// by zero, so that no output overflows.
constexpr double kRunawaySpeed = 1e100;

constexpr EventType kWrap{
    "wrap", Text::phrase("Wrap"), Severity::Fault,
    Text::phrase("The ball was moved back by %1, to where the ground's height differs by %2.")};

struct ClassicSettings {
    double wrap = 1000;  ///< px
};

void describe(Binder& bind, ClassicSettings& settings) {
    bind.number(
        settings.wrap,
        {.key = "classic.wrap",
         .label = Text::tr("Return to the start at"),
         .help = Text::tr("The ball returns to x = 0 here, and the samples end. 0 turns that off."),
         .unit = Unit::Pixels,
         .valid = {0, 1e8},
         .slider = {0, 3000},
         .whileCompared = 0});
}

/// Visits the samples over `range` from left to right, with their heights rounded up.
template <class Visit>
void forEachSample(const World& world, double wrap, Interval range, const Visit& visit) {
    const double spacing = world.terrain.spacing;
    range = range.within({wrap > 0 ? 0 : -kWorldEdge, kWorldEdge});
    if (range.size() < 0) return;
    const auto last = static_cast<SampleIndex>(std::ceil(range.to / spacing));
    for (auto i = static_cast<SampleIndex>(std::floor(range.from / spacing)); i <= last; ++i) {
        const double x = static_cast<double>(i) * spacing;
        if (wrap > 0 && x >= wrap) return;
        visit(Vec2(x, std::ceil(world.heights().height(x))));
    }
}

class ClassicStep {
public:
    ClassicStep(const RuledModel& model, double wrap, ArcadeState& state, Trace* trace)
        : world_(model.world()),
          rules_(model.tuning()),
          wrap_(wrap),
          state_(state),
          trace_(trace) {}

    void run() {
        const Vec2 previous = state_.frame == 1 ? Vec2(0) : state_.centre;
        move();
        detect();
        if (built_.points > 0) {
            steer(previous);
            correct();
        }
        wrapAround();
        state_.speed = std::max(state_.speed - rules_.decay, world_.speed.from);
    }

private:
    template <class Visit>
    void forEachCollisionPoint(const Visit& visit) const {
        const Vec2 centre = built_.found;
        const double radius = world_.ball.radius;
        forEachSample(world_, wrap_, {centre.x - radius, centre.x + radius}, [&](Vec2 sample) {
            if (lengthSquared(sample - centre) <= square(radius)) visit(sample);
        });
    }

    void move() {
        state_.fall += world_.gravity.when(state_.held);
        state_.centre += state_.velocity();
        state_.angle += state_.heading.x / world_.ball.radius;
        built_.centre = built_.found = state_.centre;
        record(PhaseKind::Move);
    }

    void detect() {
        forEachCollisionPoint([this](Vec2 point) {
            if (built_.points++ == 0) built_.a = point;
            built_.b = point;
        });
        built_.anchor = built_.midpoint();
        record(PhaseKind::Detect);
    }

    void steer(Vec2 previous) {
        const Vec2 chord = built_.b - built_.a;
        SlopeKind slopeKind = SlopeKind::Level;
        double slope = 0;
        if (built_.points == 1) {
            slopeKind = SlopeKind::OnePoint;
            state_.centre.y += state_.heading.y + state_.fall;
        } else if (chord.y == 0) {
            state_.centre.x += state_.heading.x;
        } else {
            slope = chord.y / chord.x;
            slopeKind = slope > 0 ? SlopeKind::Downhill : SlopeKind::Uphill;
            state_.speed = slope > 0 ? speedDownhill(world_, rules_, state_)
                                     : speedAfterClimb(state_.centre - previous, slope);
            const double angle = std::atan(slope);
            state_.heading = state_.speed * Vec2(std::cos(angle), std::sin(angle));
        }
        built_.centre = state_.centre;
        record(PhaseKind::Chord, slopeKind, slope);
    }

    [[nodiscard]] double speedAfterClimb(Vec2 travel, double slope) const {
        if (travel.x == 0 || travel.y / travel.x == slope) return state_.speed;
        const double speed =
            speedUphill(world_, rules_, state_, likeness(travel.y / travel.x, slope));
        return speed < kRunawaySpeed ? speed : state_.speed;
    }

    void correct() {
        // Ties go to B if it is among the nearest, and otherwise to the leftmost point.
        Vec2 nearest = built_.b;
        forEachCollisionPoint([&](Vec2 point) {
            if (lengthSquared(point - state_.centre) < lengthSquared(nearest - state_.centre)) {
                nearest = point;
            }
        });
        const double apart = distance(state_.centre, nearest);
        if (apart > 0) {
            state_.centre = nearest + (state_.centre - nearest) * (world_.ball.radius / apart);
        }
        state_.fall = 0;
        built_.anchor = nearest;
        built_.push = state_.centre - built_.centre;
        state_.largest = built_;
        state_.touched = true;
        record(PhaseKind::Correct);
    }

    void wrapAround() {
        if (wrap_ == 0) return;
        const double x = std::fmod(state_.centre.x, wrap_);
        // A ball that has fallen off the ground must not come back inside it.
        const auto hasFallenAt = [this](double at) {
            return world_.ground->isOutOfReach({at, state_.centre.y}, state_.velocity(),
                                               world_.ball.radius);
        };
        if (x != state_.centre.x && hasFallenAt(state_.centre.x) && !hasFallenAt(x)) return;
        state_.wrapped += state_.centre.x - x;
        state_.centre.x = x;
    }

    void record(PhaseKind kind, SlopeKind slopeKind = {}, double slope = 0) {
        if (trace_ != nullptr) trace_->push_back({kind, 0, 0, state_, built_, slopeKind, slope});
    }

    const World& world_;
    const ArcadeRules& rules_;
    double wrap_;
    ArcadeState& state_;
    Trace* trace_;
    Construction built_;
};

class ClassicExplainer final : public ArcadeExplainer {
public:
    ClassicExplainer(const ArcadeModel& model, double wrap)
        : ArcadeExplainer(
              model,
              {false, Text::phrase(
                          "Classic pushes the ball out from the nearest point N, and ignores D.")}),
          wrap_(wrap) {}

private:
    [[nodiscard]] std::optional<Interval> loop() const override {
        return wrap_ > 0 ? std::optional(Interval{0, wrap_}) : std::nullopt;
    }

    double wrap_;
};

class ClassicModel final : public RuledModel {
public:
    explicit ClassicModel(const SharedSetup& setup)
        : RuledModel(setup), settings_(settingsFrom<ClassicSettings>(setup->values)) {
        const BallSettings& start = world().ball;
        begin({.centre = start.start, .heading = start.velocity, .speed = length(start.velocity)});
    }

    [[nodiscard]] std::unique_ptr<Explainer> explainer() const override {
        return std::make_unique<ClassicExplainer>(*this, settings_.wrap);
    }

    [[nodiscard]] std::vector<Vec2> samplesIn(const Rect& area) const override {
        std::vector<Vec2> samples;
        forEachSample(world(), settings_.wrap, area.x, [&](Vec2 sample) {
            if (area.contains(sample)) samples.push_back(sample);
        });
        return samples;
    }

private:
    void takeStep(ArcadeState& state, bool held, Trace* trace) const {
        stepWith(state, held, [&](ArcadeState& opened) {
            ClassicStep(*this, settings_.wrap, opened, trace).run();
        });
    }

    void advance(ArcadeState& state, bool held) override { takeStep(state, held, nullptr); }
    void traceStep(ArcadeState& state, bool held, Trace& trace) const override {
        takeStep(state, held, &trace);
    }

    void adapt(ArcadeState& state, const World& former) override {
        RuledModel::adapt(state, former);
        settings_ = settingsFrom<ClassicSettings>(world().values);
    }

    void addEvents(Frame& frame) const override {
        RuledModel::addEvents(frame);
        const double shift = now().wrapped - before().wrapped;
        if (shift == 0) return;
        const Terrain& ground = world().heights();
        const Vec2 at = now().centre;
        frame.events.push_back({static_cast<double>(frame.index), &kWrap, at, shift,
                                std::abs(ground.height(at.x + shift) - ground.height(at.x))});
    }

    ClassicSettings settings_;
};

}  // namespace

ModelSpec classicSpec() {
    return {.key = "classic",
            .label = Text::tr("Classic"),
            .help = Text::tr("The original demo, flaws included."),
            .start = startModel<ClassicModel>,
            .describe = describeAll<ArcadeRules, ClassicSettings>,
            .events = {&kWrap},
            .overlays = arcadeOverlays(),
            .objection = [](const Values& values) -> std::optional<Text> {
                if (settingsFrom<Settings>(values).terrain.kind != TerrainKind::Paths)
                    return std::nullopt;
                return Text::tr("it needs one height for each x, and so cannot run on paths");
            },
            .comparisonNote = Text::tr("While there are ghosts, classic runs without its wrap.")};
}

}  // namespace hillhop::hills
