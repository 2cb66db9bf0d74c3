#pragma once

#include "core/model/explainer.hpp"
#include "core/scenes/jump/drawing/isometric_view.hpp"
#include "core/scenes/jump/drawing/overlays.hpp"
#include "core/scenes/jump/piece_model.hpp"

namespace hillhop::jump {

/// The isometric picture and the game's readings. A model extends it with its account of a landing.
class PieceExplainer : public Explainer {
public:
    PieceExplainer(const PieceModel& model, PieceShape shape) : model_(model), shape_(shape) {}

    [[nodiscard]] Framing framing(double blend) const final;
    [[nodiscard]] Explanation explain(const DrawRequest& request) const final;
    [[nodiscard]] std::vector<Reading> inspect(const Instant& instant) const final;
    [[nodiscard]] Picture body(double blend) const final;

protected:
    [[nodiscard]] const World& world() const { return model_.world(); }
    [[nodiscard]] const Game& game() const { return model_.game(); }
    /// The jump on show: the last one, until the next is charged.
    [[nodiscard]] Leap shownLeap() const {
        return game().flight ? game().flight->leap : game().course.leap();
    }

    virtual void drawZones(Picture& /*picture*/) const {}
    /// Adds what lies in the plane of the tops to the backdrop, and the rest to `marks`.
    virtual void explainLanding(const DrawRequest& /*request*/, Explanation& /*explanation*/,
                                Picture& /*marks*/) const {}
    /// The readings of the landing. It is called only if there is a flight.
    [[nodiscard]] virtual std::vector<Reading> inspectLanding(const Instant& /*instant*/) const {
        return {};
    }

private:
    [[nodiscard]] IsometricView viewAt(double blend) const {
        return {world(), shape_, model_.games().before, game(), blend};
    }

    const PieceModel& model_;
    PieceShape shape_;
};

}  // namespace hillhop::jump
