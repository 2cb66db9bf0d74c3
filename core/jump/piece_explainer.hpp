#pragma once

#include "core/jump/drawing/isometric_view.hpp"
#include "core/jump/drawing/overlays.hpp"
#include "core/jump/drawing/timing.hpp"
#include "core/jump/piece_model.hpp"
#include "core/sim/model/explainer.hpp"

namespace hillhop::jump {

/// The isometric picture and the game's readings. A model extends it with its account of a landing.
class PieceExplainer : public Explainer {
public:
    explicit PieceExplainer(const PieceModel& model) : model_(model) {}

    [[nodiscard]] Framing framing(double blend) const final;
    [[nodiscard]] Explanation explain(const DrawRequest& request) const final;
    [[nodiscard]] std::vector<Reading> inspect(const Instant& instant) const final;
    [[nodiscard]] Picture body(double blend) const final;

protected:
    [[nodiscard]] const World& world() const { return model_.world(); }
    [[nodiscard]] const Game& game() const { return model_.game(); }
    /// The jump on show: the last one, until the next is charged.
    [[nodiscard]] Leap shownLeap() const {
        return game().flight ? game().flight->leap : model_.nextLeap();
    }

    [[nodiscard]] IsometricView viewAt(double blend) const {
        return {world(), model_.games().before, game(), blend};
    }

    /// Tints the plane of the tops by outcome.
    [[nodiscard]] virtual Picture zonesOf(const Leap& /*leap*/) const { return {}; }
    /// Adds a model's account of the landing to `guides`, which lie under the piece, and returns
    /// its side view.
    virtual std::optional<Inset> explainLanding(const DrawRequest& /*request*/,
                                                Picture& /*guides*/) const {
        return {};
    }
    /// The outcome of the flight, as far as it is known at this instant. Before touchdown it is a
    /// forecast.
    [[nodiscard]] virtual std::optional<Outcome> outcomeAt(const Instant& instant) const;
    /// The readings of the landing. It is called only if there is a flight.
    [[nodiscard]] virtual std::vector<Reading> inspectLanding(const Instant& /*instant*/) const {
        return {};
    }

private:
    void drawGround(const DrawRequest& request, const IsometricView& view,
                    Explanation& explanation) const;
    void drawCourseAhead(const DrawRequest& request, Explanation& explanation) const;
    void drawMeter(const DrawRequest& request, Picture& picture) const;
    void drawGuides(const DrawRequest& request, Picture& guides) const;
    void drawVerdict(const DrawRequest& request, const IsometricView& view, Picture& picture) const;

    const PieceModel& model_;
};

}  // namespace hillhop::jump
