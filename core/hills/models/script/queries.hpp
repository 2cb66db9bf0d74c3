#pragma once

#include <memory>

#include "core/hills/arcade/samples.hpp"
#include "core/hills/world.hpp"
#include "core/sim/script/call.hpp"

namespace hillhop::hills::scripted {

/// Answers a script's queries about the ground, with the built-in models' samples and curve.
class Queries final : public ScriptGround {
public:
    explicit Queries(const World& world);

    /// Opens a call of the script.
    void begin(const Ball& ball);
    /// Closes the call, and brings the passage of `ball`, which has moved, up to date.
    void end(Ball& ball);

    [[nodiscard]] double height(double x) override;
    [[nodiscard]] std::optional<GroundHit> nearest(Vec2 point, double reach) override;
    [[nodiscard]] std::optional<GroundHit> ray(Vec2 from, Vec2 along) override;
    [[nodiscard]] std::vector<Vec2> samples(Vec2 point, double reach) override;
    [[nodiscard]] std::optional<GroundChord> chord(Vec2 centre) override;
    [[nodiscard]] double lift(Vec2 centre) override;
    void follow(Vec2 centre) override;

private:
    const World& world_;
    GroundQuery ground_;
    std::unique_ptr<Samples> samples_;
    Vec2 followedTo_{};
    bool wasFollowed_ = false;  ///< whether the script has called `follow` in this call
};

}  // namespace hillhop::hills::scripted
