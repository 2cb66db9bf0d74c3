#include "core/hills/models/exact/exact_model.hpp"
#include "core/hills/physical/contact_view.hpp"
#include "core/params/wording.hpp"

namespace hillhop::hills {
namespace {

constexpr std::size_t kPhasesInARound = 3;

Phase phaseOf(RegimeChangeKind kind) {
    switch (kind) {
        case RegimeChangeKind::Landing: return {"landing", Text::tr("landing")};
        case RegimeChangeKind::Knock: return {"knock", Text::tr("impact")};
        case RegimeChangeKind::Takeoff: break;
    }
    return {"takeoff", Text::tr("take-off")};
}

Phase phaseOf(Mode mode) {
    switch (mode) {
        case Mode::Flying: return {"fly", Text::tr("fly")};
        case Mode::Sliding: return {"slide", Text::tr("slide")};
        case Mode::Rolling: return {"roll", Text::tr("roll")};
        case Mode::Carried: return {"ride", Text::tr("ride")};
        case Mode::Resting:
        case Mode::Wedged: break;
    }
    return {"rest", Text::tr("rest")};
}

Text sentenceFor(Mode mode, const Air& air) {
    switch (mode) {
        case Mode::Flying:
            return air.isVacuum() ? Text::tr("The ball flies on a parabola.")
                                  : Text::tr("The ball flies, and the air slows it.");
        case Mode::Sliding:
            return Text::tr(
                "The ball slides along the curve, for as long as the ground has to push.");
        case Mode::Rolling:
            return Text::tr("The ball rolls: friction keeps its rim from slipping.");
        case Mode::Carried:
            return Text::tr("The belt carries the ball, which neither slips nor turns.");
        case Mode::Resting: return Text::tr("The ball is at rest.");
        case Mode::Wedged: break;
    }
    return Text::tr("The ball is wedged between two contacts.");
}

Text sentenceFor(const RegimeChange& change) {
    if (change.kind == RegimeChangeKind::Takeoff)
        return Text::tr("From here on the ground would have to pull, so the ball leaves it.");
    return (change.kind == RegimeChangeKind::Landing
                ? Text::tr("The ball lands, at %1 into the ground.")
                : Text::tr("The ball hits a second contact, at %1."))
        .arg(quantity(change.approach, Unit::Speed, 3));
}

/// When a change happened, which is between two frames, and how fast the ball was then.
std::vector<Reading> readingsOf(const RegimeChange& change, double time) {
    const auto when = [time](const Text& label) { return Reading{label, timeText(time)}.main(); };
    const auto speed = [](const Text& label, Vec2 velocity) {
        return Reading::number(label, length(velocity), Unit::Speed, Role::Velocity).main();
    };
    switch (change.kind) {
        case RegimeChangeKind::Landing:
            return {when(Text::tr("Time of landing")),
                    speed(Text::tr("Speed at landing"), change.incoming)};
        case RegimeChangeKind::Knock: return {when(Text::tr("Time of the impact"))};
        case RegimeChangeKind::Takeoff: break;
    }
    return {when(Text::tr("Time of take-off")),
            speed(Text::tr("Speed at take-off"), change.after.velocity)};
}

/// The phases are the step's changes of regime, and then the regime in which the step ends.
class ExactExplainer final : public BallExplainer {
public:
    explicit ExactExplainer(const ExactModel& model)
        : BallExplainer(model), model_(model), now_(model.now()) {}

    [[nodiscard]] std::vector<Phase> phases() const override {
        std::vector<Phase> phases;
        if (now_.frame == 0) return phases;
        for (const RegimeChange& change : model_.changes()) phases.push_back(phaseOf(change.kind));
        phases.push_back(phaseOf(now_.now.mode));
        for (std::size_t i = 0; i < phases.size(); ++i) {
            phases[i].round = i / kPhasesInARound;
            phases[i].featured = phases[i].round == 0;
        }
        return phases;
    }

private:
    /// The change that a phase shows. The whole frame and the last phase have none.
    [[nodiscard]] std::optional<RegimeChange> changeAt(std::optional<std::size_t> phase) const {
        if (!phase) return std::nullopt;
        const RegimeChanges all = model_.changes();
        return *phase < all.size() ? std::optional(all[*phase]) : std::nullopt;
    }

    /// The change whose time is shown: that of the phase, or else the frame's first landing, or its
    /// first change of any kind.
    [[nodiscard]] std::optional<RegimeChange> timedChange(const Instant& instant) const {
        if (instant.phase) return changeAt(instant.phase);
        const RegimeChanges all = model_.changes();
        if (all.empty()) return std::nullopt;
        const auto landing = std::ranges::find(all, RegimeChangeKind::Landing, &RegimeChange::kind);
        return landing != all.end() ? *landing : all.front();
    }

    [[nodiscard]] Ball ballInPhase(std::size_t phase) const override {
        const std::optional<RegimeChange> change = changeAt(phase);
        return change ? model_.ballIn(change->after, now_.held) : model_.ball();
    }

    [[nodiscard]] ContactView viewOf(const std::optional<RegimeChange>& change) const {
        const Motion& motion = change ? change->after : now_.now;
        ContactView view{model_.ballIn(motion, now_.held), model_.touchesIn(motion)};
        if (change && view.touches.empty()) {
            const ContactFrame contactFrame = model_.track().contactFrame(motion.location);
            view.touches = {{contactFrame.point, contactFrame.normal}};
        }
        return view;
    }

    void explainContact(const DrawRequest& request, Explanation& explanation) const override {
        const ContactView view = viewOf(changeAt(request.instant.phase));
        view.draw(explanation.foreground, world(), ballAt(request.instant), request);
        // A step that ends in flight may yet have met the ground.
        const std::optional<RegimeChange> timed = timedChange(request.instant);
        const bool isOver = view.touches.empty() && now_.eventful;
        explanation.inset =
            (isOver ? viewOf(model_.changes().back()) : view).magnify(world(), request);
        if (!timed || timed->kind != RegimeChangeKind::Landing) return;
        explanation.inset->title = Text::tr("Landing: %1, %2")
                                       .arg(timeText(model_.timeOf(*timed)))
                                       .arg(quantity(length(timed->incoming), Unit::Speed, 2));
    }

    [[nodiscard]] std::vector<Reading> inspectContact(const Instant& instant) const override {
        const std::optional<RegimeChange> change = changeAt(instant.phase);
        std::vector<Reading> readings = viewOf(change).inspect(
            world(),
            change ? sentenceFor(*change) : sentenceFor(now_.now.mode, model_.tuning().air));
        if (const std::optional<RegimeChange> timed = timedChange(instant)) {
            const std::vector<Reading> first = readingsOf(*timed, model_.timeOf(*timed));
            readings.insert(readings.begin() + 1, first.begin(), first.end());
        }
        return readings;
    }

    const ExactModel& model_;
    const DiscState& now_;
};

}  // namespace

std::unique_ptr<Explainer> ExactModel::explainer() const {
    return std::make_unique<ExactExplainer>(*this);
}

}  // namespace hillhop::hills
