#include "core/scenes/hills/exact/exact.hpp"

#include "core/scenes/hills/contact_view.hpp"
#include "core/scenes/hills/exact/contact_laws.hpp"
#include "core/scenes/hills/exact/disc.hpp"
#include "core/scenes/hills/kind.hpp"

namespace hillhop::hills {
namespace {

constexpr std::size_t kPhasesInARound = 3;

Phase phaseOf(RegimeChangeKind kind) {
    switch (kind) {
        case RegimeChangeKind::Landing: return {"landing", Text::tr("landing")};
        case RegimeChangeKind::Knock: return {"knock", Text::tr("knock")};
        case RegimeChangeKind::Takeoff: break;
    }
    return {"takeoff", Text::tr("take-off")};
}

Phase phaseOf(Mode mode) {
    switch (mode) {
        case Mode::Flying: return {"fly", Text::tr("fly")};
        case Mode::Sliding: return {"slide", Text::tr("slide")};
        case Mode::Rolling: return {"roll", Text::tr("roll")};
        case Mode::Resting:
        case Mode::Wedged: break;
    }
    return {"rest", Text::tr("rest")};
}

Text sentenceFor(Mode mode) {
    switch (mode) {
        case Mode::Flying: return Text::tr("The ball flies on a parabola.");
        case Mode::Sliding:
            return Text::tr(
                "The ball slides along the curve, for as long as the ground has to push.");
        case Mode::Rolling:
            return Text::tr("The ball rolls: friction keeps its rim from slipping.");
        case Mode::Resting: return Text::tr("The ball is at rest.");
        case Mode::Wedged: break;
    }
    return Text::tr("The ball is wedged between two contacts.");
}

Text sentenceFor(const RegimeChange& change) {
    if (change.kind == RegimeChangeKind::Takeoff)
        return Text::tr("From here on the ground would have to pull, so the ball leaves it.");
    return (change.kind == RegimeChangeKind::Landing
                ? Text::tr("The ball lands, at %1 px/frame into the ground.")
                : Text::tr("The ball hits a second contact, at %1 px/frame."))
        .arg(change.approach, 3);
}

class ExactModel final : public BallModel {
public:
    struct States {
        DiscState before;
        DiscState now;
    };

    explicit ExactModel(const SharedWorld& world) : ExactModel(world, {}) {
        states_.now.now = {.centre = world->liftedStart(), .velocity = world->ball.velocity};
        disc_.settle(states_.now);
        states_.before = states_.now;
    }
    ExactModel(const SharedWorld& world, const States& states)
        : BallModel(world), states_(states), disc_(*world) {}

    void step(bool held) override {
        states_.before = states_.now;
        disc_.step(states_.now, held, nullptr);
    }

    void retune(const Values& values) override {
        Motion& motion = states_.now.now;
        motion.centre = changeWorld(values, motion.centre);
        disc_ = Disc(world());
        // The last seat may be of ground that is gone.
        states_.now.hasTouched = false;
        disc_.settle(states_.now);
    }

    [[nodiscard]] Checkpoint checkpoint() const override {
        return [world = sharedWorld(), states = states_] {
            return std::make_unique<ExactModel>(world, states);
        };
    }

    [[nodiscard]] std::vector<Phase> phases() const override {
        std::vector<Phase> phases;
        if (frameIndex() == 0) return phases;
        for (const RegimeChange& change : changes()) phases.push_back(phaseOf(change.kind));
        phases.push_back(phaseOf(states_.now.now.mode));
        for (std::size_t i = 0; i < phases.size(); ++i) {
            phases[i].round = i / kPhasesInARound;
            phases[i].featured = phases[i].round == 0;
        }
        return phases;
    }

private:
    [[nodiscard]] RegimeChanges changes() const {
        RegimeChanges changes;
        if (!states_.now.eventful) return changes;
        DiscState state = states_.before;
        Disc(world()).step(state, states_.now.held, &changes);
        return changes;
    }

    /// None for the whole frame, and for the last phase, which is the rest of it.
    [[nodiscard]] std::optional<RegimeChange> changeAt(std::optional<std::size_t> phase) const {
        if (!phase) return std::nullopt;
        const RegimeChanges all = changes();
        return *phase < all.size() ? std::optional(all[*phase]) : std::nullopt;
    }

    [[nodiscard]] Ball ballOf(const Motion& motion, bool held) const {
        const int contacts =
            motion.mode == Mode::Wedged ? 2 : static_cast<int>(motion.mode != Mode::Flying);
        return {.centre = motion.centre,
                .velocity = motion.velocity,
                .speed = length(motion.velocity),
                .angle = motion.angle,
                .spin = motion.rim / world().ball.radius,
                .contacts = contacts,
                .held = held};
    }

    [[nodiscard]] FrameIndex frameIndex() const override { return states_.now.frame; }
    [[nodiscard]] Ball ballNow() const override {
        return ballOf(states_.now.now, states_.now.held);
    }
    [[nodiscard]] Ball ballBefore() const override {
        return ballOf(states_.before.now, states_.before.held);
    }
    [[nodiscard]] Ball ballInPhase(std::size_t phase) const override {
        const std::optional<RegimeChange> change = changeAt(phase);
        return change ? ballOf(change->after, states_.now.held) : ballNow();
    }

    [[nodiscard]] double timeOf(const RegimeChange& change) const {
        return static_cast<double>(states_.before.frame) + change.time;
    }

    void report(Frame& frame) const override {
        for (const RegimeChange& change : changes()) {
            if (change.kind == RegimeChangeKind::Knock) continue;
            const Happening what =
                change.kind == RegimeChangeKind::Landing ? Happening::Landing : Happening::Takeoff;
            frame.events.push_back(eventOf(what, timeOf(change), change.after.centre));
        }
    }

    [[nodiscard]] ContactView viewOf(const std::optional<RegimeChange>& change) const {
        const Motion& motion = change ? change->after : states_.now.now;
        const Track& track = disc_.track();
        ContactView view{.ball = ballOf(motion, states_.now.held),
                         .current = change || motion.mode != Mode::Flying};
        if (!states_.now.hasTouched) return view;
        const Footing footing = track.footing(motion.seat);
        view.ball.centre = footing.centre;
        view.touches = {{footing.point, footing.normal}};
        if (motion.mode == Mode::Wedged) {
            const Vec2 supports =
                ContactLaws(track, world().material, states_.now.gravity).wedgeSupports(motion);
            const Footing second = track.footing(motion.second);
            view.touches = {{footing.point, footing.normal, supports.x},
                            {second.point, second.normal, supports.y}};
        } else if (motion.mode != Mode::Flying) {
            view.touches[0].support = footing.support(states_.now.gravity, motion.speed);
        }
        return view;
    }

    void explainContact(const DrawRequest& request, Explanation& explanation) const override {
        viewOf(changeAt(request.instant.phase)).explain(world(), request, explanation);
    }

    [[nodiscard]] std::vector<Reading> inspectContact(const Instant& instant) const override {
        const std::optional<RegimeChange> change = changeAt(instant.phase);
        std::vector<Reading> readings = viewOf(change).inspect(
            world(), change ? sentenceFor(*change) : sentenceFor(states_.now.now.mode));
        if (change)
            readings.insert(readings.begin() + 1,
                            {Text::tr("Time"), Text::tr("frame %1").arg(timeOf(*change), 6)});
        return readings;
    }

    States states_;
    Disc disc_;
};

}  // namespace

std::unique_ptr<Model> startExact(const SharedWorld& world) {
    return std::make_unique<ExactModel>(world);
}

}  // namespace hillhop::hills
