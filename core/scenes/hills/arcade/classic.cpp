#include "core/scenes/hills/arcade/classic.hpp"

#include "core/scenes/hills/arcade/arcade_model.hpp"

namespace hillhop::hills {
namespace {

/// The uphill rule can multiply the speed without limit. Past this it is skipped, like a division
/// by zero, so that no output overflows.
constexpr double kRunawaySpeed = 1e100;

/// Visits the samples over `range` from left to right, with their heights rounded up.
template <class Visit>
void forEachSample(const World& world, Interval range, const Visit& visit) {
    const double spacing = world.terrain.spacing;
    range = range.within({world.wrap > 0 ? 0 : -kWorldEdge, kWorldEdge});
    if (range.size() < 0) return;
    const auto last = static_cast<SampleIndex>(std::ceil(range.to / spacing));
    for (auto i = static_cast<SampleIndex>(std::floor(range.from / spacing)); i <= last; ++i) {
        const double x = static_cast<double>(i) * spacing;
        if (world.wrap > 0 && x >= world.wrap) return;
        visit(Vec2(x, std::ceil(world.ground->height(x))));
    }
}

class ClassicStep {
public:
    ClassicStep(const World& world, ArcadeState& state, Trace* trace)
        : world_(world), state_(state), trace_(trace) {}

    void run() {
        const Vec2 previous = state_.frame == 1 ? Vec2(0) : state_.centre;
        move();
        detect();
        if (built_.points > 0) {
            steer(previous);
            correct();
        }
        wrapAround();
        state_.speed = std::max(state_.speed - world_.arcade.decay, world_.speed.from);
    }

private:
    template <class Visit>
    void forEachCollisionPoint(const Visit& visit) const {
        const Vec2 centre = built_.found;
        const double radius = world_.ball.radius;
        forEachSample(world_, {centre.x - radius, centre.x + radius}, [&](Vec2 sample) {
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
            state_.speed = slope > 0 ? speedDownhill(world_, state_)
                                     : speedAfterClimb(state_.centre - previous, slope);
            const double angle = std::atan(slope);
            state_.heading = state_.speed * Vec2(std::cos(angle), std::sin(angle));
        }
        built_.centre = state_.centre;
        record(PhaseKind::Chord, slopeKind, slope);
    }

    [[nodiscard]] double speedAfterClimb(Vec2 travel, double slope) const {
        if (travel.x == 0 || travel.y / travel.x == slope) return state_.speed;
        const double speed = speedUphill(world_, state_, likeness(travel.y / travel.x, slope));
        return speed < kRunawaySpeed ? speed : state_.speed;
    }

    void correct() {
        // Starting from B, with a strict comparison, gives B its ties and the leftmost the others.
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
        if (world_.wrap == 0) return;
        const double x = std::fmod(state_.centre.x, world_.wrap);
        state_.wrapped += state_.centre.x - x;
        state_.centre.x = x;
    }

    void record(PhaseKind kind, SlopeKind slopeKind = {}, double slope = 0) {
        if (trace_ != nullptr) trace_->push_back({kind, 0, 0, state_, built_, slopeKind, slope});
    }

    const World& world_;
    ArcadeState& state_;
    Trace* trace_;
    Construction built_;
};

class ClassicModel final : public ArcadeModel {
public:
    explicit ClassicModel(const SharedWorld& world)
        : ArcadeModel(world, {startOf(*world), startOf(*world)}) {}
    ClassicModel(SharedWorld world, const States& states) : ArcadeModel(std::move(world), states) {}

    void step(bool held) override {
        stepWith(held, [this](ArcadeState& state) { ClassicStep(world(), state, nullptr).run(); });
    }

    void retune(const Values& values) override { enterWorld(values); }

    [[nodiscard]] Checkpoint checkpoint() const override {
        return [world = sharedWorld(), states = states()] {
            return std::make_unique<ClassicModel>(world, states);
        };
    }

private:
    static ArcadeState startOf(const World& world) {
        return {.centre = world.ball.start,
                .heading = world.ball.velocity,
                .speed = length(world.ball.velocity)};
    }

    void traceRules(ArcadeState& state, Trace& trace) const override {
        ClassicStep(world(), state, &trace).run();
    }

    [[nodiscard]] std::vector<Vec2> samplesIn(const Rect& area) const override {
        std::vector<Vec2> samples;
        forEachSample(world(), area.x, [&](Vec2 sample) {
            if (area.contains(sample)) samples.push_back(sample);
        });
        return samples;
    }
};

}  // namespace

std::unique_ptr<Model> startClassic(const SharedWorld& world) {
    return std::make_unique<ClassicModel>(world);
}

}  // namespace hillhop::hills
