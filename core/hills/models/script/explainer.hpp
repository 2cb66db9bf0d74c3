#pragma once

#include "core/hills/drawing/ball_explainer.hpp"
#include "core/hills/models/script/script_model.hpp"

namespace hillhop::hills::scripted {

inline constexpr Overlay kMarksOverlay{"marks", Text::phrase("Shown by the script"), Role::Contact,
                                       Swatch::Mark};

/// The phases, marks and readings that a script gave to `show`.
class ScriptExplainer final : public BallExplainer {
public:
    explicit ScriptExplainer(const ScriptModel& model) : BallExplainer(model), script_(model) {}

    [[nodiscard]] std::vector<Phase> phases() const override;

private:
    using Phases = std::span<const ScriptPhase>;

    [[nodiscard]] Ball ballInPhase(std::size_t phase) const override;
    void explainContact(const DrawRequest& request, Explanation& explanation) const override;
    [[nodiscard]] std::vector<Reading> inspectContact(const Instant& instant) const override;

    /// The step is taken again only for a viewer who wants more than the ball.
    [[nodiscard]] const Replay& replay() const;
    /// The sub-steps. There is always one, and it may be empty.
    [[nodiscard]] std::vector<Phases> rounds() const;
    /// The sub-step that `instant` is in; for a whole frame, the last of those that draw the most.
    [[nodiscard]] Phases roundOf(const Instant& instant) const;
    /// The phases of that sub-step up to `instant`.
    [[nodiscard]] Phases reachedAt(const Instant& instant) const;
    [[nodiscard]] Inset magnify(const DrawRequest& request) const;

    const ScriptModel& script_;
    mutable std::optional<Replay> replay_;
};

}  // namespace hillhop::hills::scripted
