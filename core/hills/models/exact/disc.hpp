#pragma once

#include "core/hills/models/exact/arc.hpp"
#include "core/hills/models/exact/flight.hpp"
#include "core/hills/world.hpp"
#include "core/sim/model/frame.hpp"

namespace hillhop::hills {

struct DiscState {
    FrameIndex frame = 0;
    bool held = false;
    Motion now;
    /// In contact or in air: the start of the present arc, and the time since. An arc can span
    /// frames.
    Motion anchor{};
    double elapsed = 0;
    double gravity = 0;
    double topSpeed =
        0;  ///< just after any impact or take-off in the last step, with the spin's share
    bool eventful = false;  ///< the last step had an impact or a take-off

    bool operator==(const DiscState&) const = default;
};

/// Moves a disc through its regimes: flight, contact and rest.
class Disc {
public:
    Disc(const World& world, const Physics& physics)
        : world_(&world), physics_(physics), track_(Track::on(*world.ground, world.ball.radius)) {}

    [[nodiscard]] const Track& track() const { return *track_; }

    /// A disc on the same track, which can step any state.
    [[nodiscard]] Disc fresh() const {
        Disc disc = *this;
        disc.arcIsBuilt_ = false;
        disc.clearFor_ = 0;
        return disc;
    }
    /// The speed that a ball would have if its spin's energy went into its motion too.
    [[nodiscard]] double speedWithSpin(const Motion& motion) const {
        return std::sqrt(lengthSquared(motion.velocity) + physics_.inertia * square(motion.rim));
    }

    /// Finds the regime of a disc that has been put somewhere, at the start or by an edit.
    void settle(DiscState& state);
    /// Advances one frame. `state` must be the one that this disc last stepped or settled, if any.
    /// A `share` below 1 stops after that share of the frame.
    void step(DiscState& state, bool held, RegimeChanges* changes, double share = 1);

private:
    // These three advance by at most `left` frames, and return the time taken.
    double fly(DiscState& state, double left);
    double ride(DiscState& state, double left);
    double rest(DiscState& state, double left);

    /// The longest that a flight may go on before its passage is brought up to date.
    [[nodiscard]] double longestFlight(const DiscState& state) const;
    void land(DiscState& state, const ContactLocation& location, double time);
    void leaveArc(DiscState& state, double time);
    void knock(DiscState& state, double time);
    void changeGravity(DiscState& state, double gravity);
    void reanchor(DiscState& state);
    void record(DiscState& state, RegimeChangeKind kind, double time, double approach = 0,
                Vec2 incoming = {});

    const World* world_;
    Physics physics_;
    std::shared_ptr<const Track> track_;
    // Either follows from the anchor, so a checkpoint need not hold it.
    Arc arc_;
    AirArc airArc_;
    bool arcIsBuilt_ = false;
    double clearFor_ = 0;  ///< frames for which the present flight is known to touch nothing
    int bounces_ = 0;      ///< in this step
    RegimeChanges* changes_ = nullptr;
};

}  // namespace hillhop::hills
