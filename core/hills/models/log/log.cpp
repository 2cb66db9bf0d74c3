#include "core/hills/models/log/log.hpp"

#include "core/base/noise.hpp"
#include "core/hills/ball_model.hpp"
#include "core/hills/drawing/ball_explainer.hpp"
#include "core/hills/events.hpp"
#include "core/sim/model/log_rows.hpp"

namespace hillhop::hills {
namespace replay {
namespace {

/// A clearance of up to this share of the radius is a contact, since engines keep a thin skin.
constexpr double kSkin = 0.05;

struct Recording {
    Rows rows{LogRow::kWidth, {}};
    Texts name;
};

std::vector<Param> rowFields() {
    const auto field = [](std::string_view key, Text help, Unit unit, Interval valid) {
        return Param{key, Text::verbatim(key), std::move(help), unit, valid};
    };
    std::vector fields{
        field("x", Text::tr("To the right."), Unit::Pixels, LogRow::kPlaces),
        field("y", Text::tr("Downwards."), Unit::Level, LogRow::kPlaces),
        field("vx", Text::tr("To the right."), Unit::Speed, LogRow::kVelocities),
        field("vy", Text::tr("Downwards."), Unit::DropSpeed, LogRow::kVelocities),
        field("held", Text::tr("1 if the button was held in the step to this frame."), Unit::None,
              {0, 1})};
    fields.back().type = ParamType::Integer;
    return fields;
}

void describe(Binder& bind, Recording& recording) {
    // A log is replaced whole, so no slider offers these.
    bind.group(Text::tr("Log"), false);
    bind.records(recording.rows, {.key = kLogRowsKey,
                                  .label = Text::tr("Log"),
                                  .help = Text::tr("A recorded path, with a row for each frame."),
                                  .valid = {0, kMostLogRows},
                                  .timing = Timing::FromStart,
                                  .fields = rowFields()});
    bind.texts(recording.name, {.key = kLogNameKey,
                                .label = Text::tr("Name of the log"),
                                .help = Text::tr("What legends call the log."),
                                .valid = {0, 1}});
}

struct State {
    std::size_t row = 0;
    Passage passage{};

    bool operator==(const State&) const = default;
};

/// Replays the rows. Contacts are worked out from the ground when they are asked for, so a step
/// costs next to nothing.
class LogModel final : public BallModelOf<State, Recording> {
public:
    explicit LogModel(const SharedSetup& setup) : BallModelOf(setup) {
        State start;
        world().ground->follow(start.passage, rowOf(start).centre);
        begin(start);
    }

    [[nodiscard]] Ball ballOf(const State& state) const override {
        const LogRow row = rowOf(state);
        return {.centre = row.centre,
                .velocity = row.velocity,
                .speed = length(row.velocity),
                .contacts = groundWithin(state, kSkin * world().ball.radius) ? 1 : 0,
                .held = row.held,
                .passage = state.passage};
    }

    [[nodiscard]] Vec2 centreOf(const State& state) const override { return rowOf(state).centre; }

    [[nodiscard]] std::optional<double> noise() const override {
        if (!noise_)
            noise_ =
                noiseOf(tuning().rows.size(), [this](std::size_t row) { return centreOf({row}); });
        return noise_;
    }

private:
    [[nodiscard]] LogRow rowOf(const State& state) const {
        return LogRow::of(tuning().rows[state.row]);
    }

    /// The nearest point of the ground, if the rim is no further from it than `clearance`.
    [[nodiscard]] std::optional<ClosestPoint> groundWithin(const State& state,
                                                           double clearance) const {
        return world().ground->nearest(rowOf(state).centre, world().ball.radius + clearance,
                                       state.passage);
    }

    void advance(State& state, bool /*held*/) override {
        if (state.row + 1 == tuning().rows.size()) return;
        const Vec2 from = rowOf(state).centre;
        ++state.row;
        world().follow(state.passage, from, rowOf(state).centre);
    }

    /// The share of the last step at which the ball bounced, if it was in the air at both ends and
    /// yet the ground has turned it back.
    [[nodiscard]] std::optional<double> bounce() const {
        const LogRow from = rowOf(before());
        const LogRow to = rowOf(now());
        const double gravity = world().gravity.when(to.held);
        const Vec2 incoming = from.velocity + Vec2(0, gravity);
        const double radius = world().ball.radius;
        const double reach = std::min(length(incoming) + length(to.velocity), 20 * radius);
        if (distance(incoming, to.velocity) <= gravity) return std::nullopt;
        const std::optional<ClosestPoint> first = groundWithin(before(), reach);
        const std::optional<ClosestPoint> second = groundWithin(now(), reach);
        if (!first || !second) return std::nullopt;

        const Vec2 normal = unitOr(
            first->distance < second->distance ? from.centre - first->at : to.centre - second->at,
            kUp);
        const double approach = -dot(incoming, normal);
        const double gap = std::min(first->distance, second->distance) - radius;
        if (approach < gap || dot(to.velocity, normal) + gravity <= 0 ||
            dot(to.velocity - incoming, normal) <= gravity)
            return std::nullopt;
        return std::clamp((first->distance - radius) / approach, 0.01, 1.0);
    }

    void addEvents(Frame& frame) const override {
        if (now().row == before().row) return;
        const Ball earlier = ballBefore();
        const Ball later = ball();
        const auto time = static_cast<double>(frame.index);
        if (earlier.contacts != later.contacts) {
            frame.events.push_back(
                {time, later.contacts > 0 ? &kLanding : &kTakeoff, later.centre});
        } else if (const std::optional<double> share =
                       later.contacts == 0 ? bounce() : std::nullopt) {
            for (const EventType* type : {&kLanding, &kTakeoff})
                frame.events.push_back(
                    {time - 1 + *share, type, earlier.centre + *share * earlier.velocity});
        }
    }

    mutable std::optional<double> noise_;
};

}  // namespace
}  // namespace replay

ModelSpec logSpec() {
    return {.key = "log",
            .label = Text::tr("Log"),
            .help = Text::tr("A recorded path, played over the scene's ground."),
            .start = startModel<replay::LogModel>,
            .describe = describeAll<replay::Recording>,
            .overlays = {&kVelocityOverlay, &kEnergyOverlay, &kGridOverlay},
            .objection = [](const Values& values) -> std::optional<Text> {
                if (!values.rows(values.address(kLogRowsKey).param).empty()) return std::nullopt;
                return Text::tr("the scene holds no log");
            },
            .isBroughtByUser = true,
            .playsLog = true};
}

}  // namespace hillhop::hills
