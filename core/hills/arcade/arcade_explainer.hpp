#pragma once

#include "core/hills/arcade/arcade_model.hpp"
#include "core/hills/drawing/ball_explainer.hpp"

namespace hillhop::hills {

/// Shows the collision points, AB, D and the push, phase by phase.
class ArcadeExplainer : public BallExplainer {
public:
    ArcadeExplainer(const ArcadeModel& model, const PushRule& rule)
        : BallExplainer(model), model_(model), rule_(rule) {}

    [[nodiscard]] std::vector<Phase> phases() const final;

protected:
    [[nodiscard]] std::vector<Reading> inspectContact(const Instant& instant) const override;
    [[nodiscard]] std::optional<Text> speedNote() const override;

private:
    [[nodiscard]] Ball ballInPhase(std::size_t phase) const final;
    void explainContact(const DrawRequest& request, Explanation& explanation) const final;

    [[nodiscard]] std::vector<Vec2> samplesToDraw(const Rect& area, double pixel) const;
    [[nodiscard]] Inset magnify(const Rect& bounds, const DrawRequest& request) const;
    /// Whether the last step took the centre underground with no contact.
    [[nodiscard]] bool steppedOverGround() const;

    const ArcadeModel& model_;
    PushRule rule_;
};

}  // namespace hillhop::hills
