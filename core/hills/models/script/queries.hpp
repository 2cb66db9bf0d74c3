#pragma once

#include <memory>

#include "core/hills/arcade/curve.hpp"
#include "core/hills/arcade/samples.hpp"
#include "core/sim/script/call.hpp"

namespace hillhop::hills::scripted {

/// Answers a script's queries about the ground, with the built-in models' samples and curve.
class Queries final : public ScriptGround {
public:
    explicit Queries(const World& world);

    /// Opens a call of the script, for a ball at `centre`.
    void begin(Vec2 centre, const Passage& passage);
    /// Closes the call, and returns the passage of the ball, which has come to `centre`.
    [[nodiscard]] Passage end(Vec2 centre);

    [[nodiscard]] double height(double x) override;
    [[nodiscard]] std::optional<GroundHit> nearest(Vec2 point, double reach) override;
    [[nodiscard]] std::optional<GroundHit> ray(Vec2 from, Vec2 along) override;
    [[nodiscard]] std::vector<Vec2> samples(Vec2 point, double reach) override;
    [[nodiscard]] std::optional<GroundChord> chord(Vec2 centre) override;
    [[nodiscard]] double lift(Vec2 centre) override;
    void follow(Vec2 centre) override;

private:
    /// The unit normal of the surface at `point`, which is on it, on the side that faces `side`.
    [[nodiscard]] Vec2 normalAt(Vec2 point, Vec2 side) const;
    [[nodiscard]] std::optional<GroundHit> marchRay(Vec2 from, Vec2 direction, double reach) const;

    const World& world_;
    const Ground& ground_;
    Curve curve_;
    std::unique_ptr<Samples> samples_;
    Passage passage_{};
    Vec2 followedTo_{};
    bool wasFollowed_ = false;  ///< whether the script has called `follow` in this call
};

}  // namespace hillhop::hills::scripted
