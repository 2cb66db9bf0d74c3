#pragma once

#include <optional>

#include "core/hills/ball_model.hpp"

namespace hillhop::hills {

/// What a fault is judged from when only positions can be trusted: the trail, the ground and the
/// scene's values. So a run and a log of it are judged alike. The button may be up or down in any
/// frame.
class Evidence {
public:
    /// The ground beside the ball.
    struct Beside {
        Vec2 normal{};
        double clearance = 0;
    };

    Evidence(const BallModel& model, const Ball& now);

    [[nodiscard]] double mostGravity() const;
    /// How much the button changes gravity.
    [[nodiscard]] double gravityStep() const;
    /// The largest of each value that the ball may have met within these last moves.
    [[nodiscard]] Material materialMet(int moves = kMovesMet) const;
    /// Whether a bumper or a belt may have sped the ball up within these last moves.
    [[nodiscard]] bool mayBeDriven(int moves = kMovesMet) const;

    /// The nearest ground, if the rim is at most `gap` from it.
    [[nodiscard]] std::optional<Beside> groundBeside(Vec2 centre, double gap) const;
    /// The angles by which the ground turns, added up, under a ball that follows it from `centre`
    /// for the length of `way`. It is infinite if that is over `limit`, or too far to follow.
    [[nodiscard]] double turningAlong(Vec2 centre, Vec2 way, double limit) const;

    const World& world;
    const Trail& trail;
    GroundQuery ground;
    Noise noise;
    double radius;

private:
    static constexpr int kMovesMet = 4;
};

/// A fault's measured value, and the value that was expected or allowed.
struct Finding {
    double found = 0;
    double expected = 0;
};

}  // namespace hillhop::hills
