#include "core/hills/models/log/log.hpp"

#include "core/hills/ball_model.hpp"
#include "core/hills/drawing/ball_explainer.hpp"
#include "core/hills/events.hpp"
#include "core/sim/model/log_rows.hpp"

namespace hillhop::hills {
namespace replay {
namespace {

/// A clearance of up to this share of the radius is a contact, since engines keep a thin skin.
constexpr double kSkin = 0.05;

struct State {
    std::size_t row = 0;
    Passage passage{};

    bool operator==(const State&) const = default;
};

/// Replays the rows. Contacts are worked out from the ground when they are asked for, so a step
/// costs next to nothing.
class LogModel final : public BallModelWith<State> {
public:
    LogModel(const SharedSetup& setup, Rows rows) : BallModelWith(setup), rows_(std::move(rows)) {
        GroundQuery ground = world().query(world().ground->passageAt(rowOf({}).centre));
        ground.follow(rowOf({}).centre);
        begin({0, ground.passage()});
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

    [[nodiscard]] Mover mover() const override { return Mover::Log; }
    [[nodiscard]] Positions positions(FrameIndex /*frame*/) const override {
        return positionsOf(rows_);
    }

private:
    void loadTuning() override {}

    [[nodiscard]] LogRow rowOf(const State& state) const { return LogRow::of(rows_[state.row]); }

    /// The nearest point of the ground, if the rim is no further from it than `clearance`.
    [[nodiscard]] std::optional<GroundContact> groundWithin(const State& state,
                                                            double clearance) const {
        return world().query(state.passage).contact(rowOf(state).centre, clearance);
    }

    void advance(State& state, bool /*held*/) override {
        if (state.row + 1 == rows_.size()) return;
        const Vec2 from = rowOf(state).centre;
        ++state.row;
        GroundQuery ground = world().query(state.passage);
        ground.follow(from, rowOf(state).centre);
        state.passage = ground.passage();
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
        const std::optional<GroundContact> first = groundWithin(before(), reach);
        const std::optional<GroundContact> second = groundWithin(now(), reach);
        if (!first || !second) return std::nullopt;

        const Vec2 normal = (first->distance < second->distance ? first : second)->normal;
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

    Rows rows_;
};

}  // namespace
}  // namespace replay

ModelSpec logSpec() {
    return {.key = "log",
            .label = Text::tr("Log"),
            .help = Text::tr("A recorded path, played over the scene's ground."),
            // Its faults are judged by these.
            .describe =
                [](Binder& bind) {
                    bind.usesWhere([](std::string_view key) {
                        return key.starts_with("material.") || key.starts_with("air.") ||
                               key.starts_with("speed.");
                    });
                },
            .overlays = {&kVelocityOverlay, &kEnergyOverlay, &kGridOverlay},
            .isBroughtByUser = true,
            .replay = [](const SharedSetup& setup, const Rows& rows) -> std::unique_ptr<Model> {
                return std::make_unique<replay::LogModel>(setup, rows);
            }};
}

}  // namespace hillhop::hills
