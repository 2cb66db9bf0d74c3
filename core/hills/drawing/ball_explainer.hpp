#pragma once

#include "core/hills/ball_model.hpp"
#include "core/hills/drawing/scenery.hpp"
#include "core/sim/model/explainer.hpp"

namespace hillhop::hills {

inline constexpr Overlay kVelocityOverlay{"velocity", Text::phrase("Velocity"), Role::Velocity,
                                          Swatch::Arrow};

inline constexpr Overlay kGridOverlay{"grid", Text::phrase("Grid"), Role::Grid, Swatch::Panel};

/// The ground, the ball and its readings. A model extends it with its own account of a contact.
class BallExplainer : public Explainer {
public:
    explicit BallExplainer(const BallModel& model) : model_(model) {}

    [[nodiscard]] Framing framing(double blend) const final;
    [[nodiscard]] Explanation explain(const DrawRequest& request) const final;
    [[nodiscard]] std::vector<Reading> inspect(const Instant& instant) const final;
    [[nodiscard]] Picture body(double blend) const final;
    [[nodiscard]] std::vector<std::vector<Vec2>> groundLines(const Rect& visible,
                                                             double pixel) const final;
    [[nodiscard]] std::optional<double> finishTime() const final { return model_.finish().goal; }

protected:
    [[nodiscard]] const World& world() const { return model_.world(); }

    [[nodiscard]] virtual Ball ballInPhase(std::size_t /*phase*/) const { return model_.ball(); }
    /// Adds the model's overlays and the magnifier.
    virtual void explainContact(const DrawRequest& /*request*/,
                                Explanation& /*explanation*/) const {}
    [[nodiscard]] virtual std::vector<Reading> inspectContact(const Instant& /*instant*/) const {
        return {};
    }
    /// A sentence for a model whose speed is not the length of its velocity.
    [[nodiscard]] virtual std::optional<Text> speedNote() const { return std::nullopt; }
    /// The stretch of x that the ball runs through again and again, if there is one.
    [[nodiscard]] virtual std::optional<Interval> loop() const { return std::nullopt; }

    [[nodiscard]] Ball ballAt(const Instant& instant) const;

private:
    const BallModel& model_;
};

}  // namespace hillhop::hills
