#pragma once

#include <memory>
#include <variant>

#include "core/hills/models/exact/contact.hpp"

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

/// The ground around a location.
using TrackShape = std::variant<SteadyTurn, Segment, CubicRates>;

/// The path of the centre of a ball that touches the ground: the curve, offset by the radius.
class Track {
public:
    /// What a search for a touch may count on.
    struct Bounds {
        bool canPinch = false;          ///< the ball may touch the ground in two places
        double longestRun = kInfinity;  ///< the longest arc, in px, if the ball can pinch
        double roundingError = 0;       ///< how deep rounding can put a ball that only touches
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

    [[nodiscard]] virtual ContactFrame contactFrame(const ContactLocation& location) const = 0;
    [[nodiscard]] virtual Contact contact(const ContactLocation& location,
                                          const Passage& passage) const {
        return {location, contactFrame(location), passage};
    }
    [[nodiscard]] virtual TrackShape shapeAt(const ContactLocation& location) const = 0;
    [[nodiscard]] virtual ContactLocation locationAt(const ClosestPoint& closest, Vec2 centre,
                                                     const Passage& passage) const = 0;
    /// The places of a location's segment or corner.
    [[nodiscard]] virtual Interval extent(const ContactLocation& location,
                                          const Passage& passage) const = 0;
    /// What comes after a location's extent. `way` is 1 along the tangent and -1 against it.
    [[nodiscard]] virtual ContactLocation next(const ContactLocation& location, double way,
                                               const Passage& passage) const = 0;
    /// The first location from this one on at which the centre moves forwards.
    [[nodiscard]] virtual ContactLocation pastLoop(ContactLocation location, double way,
                                                   const Passage& passage) const = 0;

    /// The nearest ground within `reach`, other than the contact of a ball that moves over `own`.
    [[nodiscard]] virtual std::optional<ClosestPoint> secondContact(const Contact& own, double way,
                                                                    double reach) const = 0;
    /// True only if a ball meets no second contact between these places of one segment, where that
    /// is quick to tell.
    [[nodiscard]] virtual bool hasSingleContact(const Contact& first, const Contact& last,
                                                double way) const = 0;
    /// The sag of the track between two contact frames, for a TouchSearch.
    [[nodiscard]] virtual double sag(const ContactFrame& first, const ContactFrame& last) const = 0;
    /// Whether a flight is plainly clear of the ground. It rises at most `lift` above its chord.
    [[nodiscard]] virtual bool isPlainlyClear(Vec2 start, Vec2 end, double lift) const = 0;

    /// Null where the ground has the scene's own material.
    [[nodiscard]] virtual const Surface* surfaceAt(const ContactLocation& /*location*/) const {
        return nullptr;
    }
    /// Lets a ball in, and returns true, if `location` is on a side of a one-way surface that is
    /// open.
    virtual bool letIn(Passage& /*passage*/, const ContactLocation& /*location*/) const {
        return false;
    }
    /// The way in which a ball may pass through the ground at `location`, or zero.
    [[nodiscard]] virtual Vec2 oneWayAt(const ContactLocation& /*location*/) const { return {}; }
    /// How far a ball that is in a gate may move before it must be asked whether it is clear.
    [[nodiscard]] virtual double moveInGate(Passage /*passage*/, Vec2 /*centre*/,
                                            double /*speed*/) const {
        return kInfinity;
    }

    /// The passage of a ball that has ridden on to `location`.
    [[nodiscard]] virtual Passage ridden(Passage passage,
                                         const ContactLocation& /*location*/) const {
        return passage;
    }
    [[nodiscard]] virtual Passage flown(Passage passage, Vec2 /*centre*/) const { return passage; }

protected:
    Track(const Ground& ground, double radius, Bounds bounds)
        : ground_(ground), radius_(radius), bounds_(bounds) {}

    [[nodiscard]] ContactFrame onCorner(Vec2 point, double angle) const {
        const Vec2 normal = rotated(kUp, angle);
        return {point, normal, point + radius_ * normal, 1, radius_};
    }

private:
    const Ground& ground_;
    double radius_;
    Bounds bounds_;
};

/// A `ContactFrame::stride` under this means that the centre does not move forwards.
inline constexpr double kLeastStride = 1e-9;

}  // namespace hillhop::hills
