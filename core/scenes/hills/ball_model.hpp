#pragma once

#include "core/model/model.hpp"
#include "core/scenes/hills/world.hpp"

namespace hillhop::hills {

/// The ball at the end of a step, in the terms that all models share.
struct Ball {
    Vec2 centre{};
    Vec2 velocity{};
    double speed = 0;
    double angle = 0;    ///< of the spoke, clockwise
    double spin = 0;     ///< rad/frame, where it counts as energy
    double wrapped = 0;  ///< how far wrapping has moved it back
    int contacts = 0;
    bool held = false;
};

/// Per unit mass.
double energyOf(const Ball& ball, const World& world);

/// What the hills models have in common: the columns, the faults, the ground and the ball.
/// A model adds its step, and its own account of a contact.
class BallModel : public Model {
public:
    [[nodiscard]] Pose pose() const final;
    [[nodiscard]] Frame frame() const final;
    [[nodiscard]] Framing framing(double blend) const final;
    [[nodiscard]] Explanation explain(const DrawRequest& request) const final;
    [[nodiscard]] std::vector<Reading> inspect(const Instant& instant) const final;
    [[nodiscard]] Picture body(double blend) const final;

    [[nodiscard]] const World& world() const { return *world_; }

protected:
    explicit BallModel(SharedWorld world) : world_(std::move(world)) {}

    [[nodiscard]] const SharedWorld& sharedWorld() const { return world_; }
    /// Moves to the world of `values`, and returns `centre`, lifted if the change buries it.
    Vec2 changeWorld(const Values& values, Vec2 centre);

    [[nodiscard]] virtual FrameIndex frameIndex() const = 0;
    [[nodiscard]] virtual Ball ballNow() const = 0;
    [[nodiscard]] virtual Ball ballBefore() const = 0;
    [[nodiscard]] virtual Ball ballInPhase(std::size_t phase) const = 0;
    /// Adds the model's own columns and events.
    virtual void report(Frame& frame) const = 0;
    /// Adds the model's overlays and the magnifier.
    virtual void explainContact(const DrawRequest& request, Explanation& explanation) const = 0;
    [[nodiscard]] virtual std::vector<Reading> inspectContact(const Instant& instant) const = 0;

    [[nodiscard]] Ball ballAt(const Instant& instant) const;

private:
    SharedWorld world_;
};

}  // namespace hillhop::hills
