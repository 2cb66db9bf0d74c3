#pragma once

#include "core/adapters/box2d/engine.hpp"
#include "core/jump/piece_model.hpp"
#include "core/sim/model/explanation.hpp"

namespace hillhop::jump {

inline constexpr Overlay kSectionOverlay{"section", Text::phrase("Simulated slice"),
                                         Role::JudgedLine, Swatch::Line};

inline constexpr double kToppleTilt = radians(45);

struct RigidSettings {
    double gravity = 1;  ///< px/frame²
    double friction = 0.6;
    double restitution = 0;
    double carry = 0;
};

void describe(Binder& bind, RigidSettings& settings);

/// A fall in the section. The edge is at the origin, x points away from the box, and y down.
struct RigidFall {
    Section section;
    box2d::Body body;
    double greatestTilt = 0;
    int stillFrames = 0;

    bool operator==(const RigidFall&) const = default;
};

class RigidModel final : public PieceModelOf<RigidFall, RigidSettings> {
public:
    explicit RigidModel(const SharedSetup& setup) : PieceModelOf(setup) {}

    [[nodiscard]] std::unique_ptr<Explainer> explainer() const override;

    /// The present fall or, during the flight, the start of the one to come.
    [[nodiscard]] RigidFall shownFall() const {
        return game().flight->touchdown ? landing() : arrivalOf(*game().flight);
    }
    [[nodiscard]] Vec2 footOf(const box2d::Body& body) const;

private:
    [[nodiscard]] std::unique_ptr<PieceModel> spare() const override {
        return std::make_unique<RigidModel>(setup());
    }
    void touchDown(Game& game) override;
    void fall(Game& game) override;
    void dropCaches() override { engine_.reset(); }

    [[nodiscard]] RigidFall arrivalOf(const Flight& flight) const;
    [[nodiscard]] bool isOnTop() const;
    [[nodiscard]] bool isStill() const;
    [[nodiscard]] Outcome outcomeOf(const Flight& flight) const;
    void follow(Game& game) const;

    std::unique_ptr<box2d::Engine> engine_;
};

}  // namespace hillhop::jump
