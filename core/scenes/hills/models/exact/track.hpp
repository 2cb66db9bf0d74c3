#pragma once

#include <memory>
#include <variant>

#include "core/scenes/hills/models/exact/seat.hpp"

namespace hillhop::hills {

/// A track that turns at a steady rate: round a corner, or along a line or a circle.
struct SteadyTurn {
    double angle = 0;  ///< of the tangent
    double turn = 0;
    double stride = 0;
};

/// The first three derivatives of a cubic Bézier.
struct CubicRates {
    Vec2 rate{};
    Vec2 bend{};
    Vec2 jerk{};
};

/// The ground around a seat.
using TrackShape = std::variant<SteadyTurn, Segment, CubicRates>;

/// The path of the centre of a ball that touches the ground: the curve, offset by the radius.
class Track {
public:
    /// What a search for a touch may count on.
    struct Bounds {
        bool canPinch = false;          ///< the ball may touch the ground in two places
        double longestRun = kInfinity;  ///< of an arc that can pinch, in px
        double blur = 0;                ///< how deep rounding can put a ball that only touches
        double seam = 0;                ///< a second contact must get this deep to count
        double roundness = 0;           ///< the least radius of a crest
        double leastDepth = 0;          ///< how far below a touching centre a crest's own centre is
        /// If the track is one smooth y(x) over segment 0, a bound on its third derivative.
        double bendRate = kInfinity;
    };

    static std::shared_ptr<const Track> on(const Ground& ground, double radius);
    virtual ~Track() = default;

    [[nodiscard]] const Ground& ground() const { return ground_; }
    [[nodiscard]] double radius() const { return radius_; }
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

    [[nodiscard]] virtual Footing footing(const Seat& seat) const = 0;
    [[nodiscard]] virtual Stance stance(const Seat& seat, const Passage& passage) const {
        return {seat, footing(seat), passage};
    }
    [[nodiscard]] virtual TrackShape shapeAt(const Seat& seat) const = 0;
    [[nodiscard]] virtual Seat seatAt(const Foot& foot, Vec2 centre,
                                      const Passage& passage) const = 0;
    /// The places of a seat's segment or corner.
    [[nodiscard]] virtual Interval extent(const Seat& seat, const Passage& passage) const = 0;
    /// What comes after a seat's extent. `way` is 1 along the tangent and -1 against it.
    [[nodiscard]] virtual Seat next(const Seat& seat, double way, const Passage& passage) const = 0;
    /// The first seat from this one on at which the centre moves forwards.
    [[nodiscard]] virtual Seat pastLoop(Seat seat, double way, const Passage& passage) const = 0;

    /// The nearest ground within `reach`, other than the contact of a ball that moves over `own`.
    [[nodiscard]] virtual std::optional<Foot> rival(const Stance& own, double way,
                                                    double reach) const = 0;
    /// True only if a ball meets no rival between these places of one segment, where that is quick
    /// to tell.
    [[nodiscard]] virtual bool isLonely(const Stance& /*first*/, const Stance& /*last*/,
                                        double /*way*/) const {
        return false;
    }
    /// The sag of the track between two footings, for a TouchSearch.
    [[nodiscard]] virtual double sag(const Footing& first, const Footing& last) const = 0;
    /// Whether a flight is plainly clear of the ground. It rises at most `lift` above its chord.
    [[nodiscard]] virtual bool isPlainlyClear(Vec2 start, Vec2 end, double lift) const = 0;

    /// The passage of a ball that has ridden on to `seat`.
    [[nodiscard]] virtual Passage ridden(Passage passage, const Seat& /*seat*/) const {
        return passage;
    }
    [[nodiscard]] virtual Passage flown(Passage passage, Vec2 /*centre*/) const { return passage; }

protected:
    Track(const Ground& ground, double radius, Bounds bounds)
        : ground_(ground), radius_(radius), bounds_(bounds) {}

    [[nodiscard]] Footing onCorner(Vec2 point, double angle) const {
        const Vec2 normal = rotated(kUp, angle);
        return {point, normal, point + radius_ * normal, 1, radius_};
    }

private:
    const Ground& ground_;
    double radius_;
    Bounds bounds_;
};

/// A stride under this is no way forward.
inline constexpr double kLeastStride = 1e-9;

}  // namespace hillhop::hills
