#pragma once

#include "core/base/series.hpp"
#include "core/hills/models/exact/motion.hpp"
#include "core/hills/models/exact/track.hpp"
#include "core/hills/physical/physics.hpp"

namespace hillhop::hills {

/// Why an arc ends.
enum class ArcEnd {
    Accuracy,  ///< its series would drift beyond here
    Edge,      ///< of the segment or the corner
    Stop,      ///< the ball turns back, or stops
    Lift,      ///< the ground would have to pull
    Grip,      ///< the rim stops sliding
    Skid,      ///< rolling, or riding a belt, would need more grip than there is
    Halt,      ///< the spin ends, and with it the rolling resistance
    Through,   ///< a one-way surface stops facing the ball
    Pinch,     ///< the ball touches the ground in a second place
};

/// A stretch of motion in contact, as Taylor series.
///
/// The series are in a variable τ with d(place)/dτ = speed and d(time)/dτ = stride. In time itself
/// the equations divide by the stride, which is small in a tight valley; in τ they divide by
/// nothing that can vanish, so one series covers a frame or more.
class Arc {
public:
    void build(const Track& track, const Physics& physics, double gravity, const Motion& start);

    [[nodiscard]] ArcEnd end() const { return end_; }
    [[nodiscard]] double duration() const { return duration_; }
    /// The second contact, if the arc ends in a pinch.
    [[nodiscard]] const ClosestPoint& secondContact() const { return secondContact_; }

    /// Moves a `motion` that is on this arc to where it is at `time`.
    void follow(const Track& track, double time, Motion& motion) const {
        moveTo(track, parameterAfter(time), motion);
    }
    [[nodiscard]] Motion last(const Track& track) const {
        Motion motion = start_;
        moveTo(track, length_, motion);
        return motion;
    }

private:
    template <class Geometry>
    void expand(Geometry& geometry, const Track& track, const Physics& physics, double gravity);
    void limitToAccuracy(const Track& track, const Air& air);
    void limitToEvents(const Track& track, const Physics& physics, double gravity);
    void limitToGrip(const Physics& physics, double gravity, double speedHair, double loadHair);
    void limitToSecondContact(const Track& track);
    void endAt(std::optional<double> parameter, ArcEnd end);

    [[nodiscard]] double parameterAfter(double time) const;
    void moveTo(const Track& track, double parameter, Motion& motion) const;

    Motion start_;
    Material material_;
    Series advance_{};  ///< the change in `place` since the start
    Series speed_{};
    Series time_{};
    Series stride_{};
    Series run_{};   ///< how far the centre moves right as the place grows
    Series drop_{};  ///< and down
    Series air_{};   ///< the air's force against the tangent, times stride
    Series load_{};  ///< support times stride
    Series rim_{};
    Series angle_{};     ///< the rotation since the start, in rad
    Series impulse_{};   ///< of friction since the start, along the tangent; only on a belt
    double length_ = 0;  ///< in τ
    double duration_ = 0;
    bool spins_ = false;
    ArcEnd end_ = ArcEnd::Accuracy;
    ClosestPoint secondContact_;
};

}  // namespace hillhop::hills
