#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/ground/surface.hpp"

namespace hillhop {

class PathGround;
class Terrain;

/// What a ball is passing through: the other strand where a path crosses itself, as at the foot of
/// a loop, and one-way surfaces. Unused on other ground.
struct Passage {
    /// The stretch of a strand that the ball is in, beside another strand.
    struct Entry {
        std::int16_t stretch = -1;
        /// Set if the ball rode in, and so ignores the other strand. A ball that flew in collides
        /// with both.
        bool passes = false;

        /// How far back and on along the other strand the ball has flown since, in half radii.
        std::array<std::uint16_t, 2> drift{};

        bool operator==(const Entry&) const = default;
    };

    std::array<Entry, 4> entries{};
    bool isRiding = false;

    /// The gates that the ball has entered and is not yet clear of, and then zeros. A gate is a
    /// one-way subpath, with those of its surface that are joined to it.
    using Gate = std::uint16_t;
    std::array<Gate, 8> gates{};
    /// Stands for all gates, for a ball that is in more than there is room for.
    static constexpr Gate kEveryGate = 0xFFFF;

    [[nodiscard]] bool isInGate() const { return gates.front() != 0; }
    [[nodiscard]] bool passesAny() const { return std::ranges::any_of(entries, &Entry::passes); }

    bool operator==(const Passage&) const = default;
};

/// A point of the ground that is nearer to some centre than the ground on either side of it.
struct ClosestPoint {
    Vec2 at{};
    double distance = 0;
    std::int64_t segment = 0;
    bool atJoint = false;  ///< where `segment` begins, or on paths at either end of it
    double place = 0;      ///< along a span of a path
};

/// A part of the ground's outline.
struct Polyline {
    enum class Kind {
        Rail,
        Body,   ///< closed, and solid inside
        Field,  ///< from left to right, and solid below
    };

    Kind kind{};
    std::vector<Vec2> points;
    std::size_t path = 0;  ///< the even-odd rule applies among the bodies of one path
    const Surface* surface = nullptr;
};

/// Whatever the ball runs on. It never changes, so threads can share it. Models and diagnosis ask
/// it through a GroundQuery.
class Ground {
public:
    virtual ~Ground() = default;

    // The two back ends, one of them null. They are for what is built anew for each: samples,
    // tracks, facets and exports.
    [[nodiscard]] virtual const Terrain* heights() const { return nullptr; }
    [[nodiscard]] virtual const PathGround* paths() const { return nullptr; }

    /// Whether it has one y for each x, and so no rails, ceilings or overhangs.
    [[nodiscard]] bool isHeightField() const { return heights() != nullptr; }

    /// The nearest point that is within `reach` of `centre`.
    [[nodiscard]] virtual std::optional<ClosestPoint> nearest(Vec2 centre, double reach,
                                                              const Passage& passage) const = 0;
    /// Like `nearest`, without the sides of one-way surfaces that let a ball pass.
    [[nodiscard]] virtual std::optional<ClosestPoint> nearestMet(Vec2 centre, double reach,
                                                                 const Passage& passage) const = 0;
    /// Like `nearestMet`, of the points that are at least `lead` further along x, in the direction
    /// of `way`, which is 1 or −1.
    [[nodiscard]] virtual std::optional<ClosestPoint> nearestAhead(
        Vec2 centre, double reach, double way, double lead, const Passage& passage) const = 0;
    /// A vector along the surface at `point`, which is on it. Its length and sign are arbitrary.
    [[nodiscard]] virtual Vec2 tangentAt(Vec2 point, const Passage& passage) const = 0;
    [[nodiscard]] virtual bool isLevelUnder(Vec2 centre, double radius,
                                            const Passage& passage) const = 0;
    /// Whether `point` is in solid ground.
    [[nodiscard]] virtual bool contains(Vec2 point) const = 0;
    /// Whether a path crosses itself near `point`, where a ball may pass one strand on the other.
    [[nodiscard]] virtual bool isAtCrossing(Vec2 /*point*/) const { return false; }
    /// Negative inside the ground.
    [[nodiscard]] virtual double distanceTo(Vec2 point, const Passage& passage) const = 0;
    /// `centre` moved straight up until a disc around it only touches the ground, if it is buried.
    /// One-way surfaces bury nothing.
    [[nodiscard]] virtual Vec2 lifted(Vec2 centre, double radius) const = 0;
    /// The y of the topmost ground at `x`, or infinity if there is none.
    [[nodiscard]] virtual double topAt(double x) const = 0;
    /// Whether the ground is a height field whose surface is above `point`.
    [[nodiscard]] bool isAbove(Vec2 point) const {
        return isHeightField() && point.y > topAt(point.x);
    }
    /// About the y of the lowest ground over `range`, for a camera or a rule of thumb.
    [[nodiscard]] virtual double floorOver(Interval range) const = 0;
    /// Empty if the ground is endless.
    [[nodiscard]] virtual std::optional<Rect> bounds() const { return std::nullopt; }
    /// Within `area`, the outline is true to a tenth of a `pixel`, and has no detail finer than
    /// one.
    [[nodiscard]] virtual std::vector<Polyline> outline(const Rect& area, double pixel) const = 0;
    /// A view with x turned into −x, or null if this ground has none.
    [[nodiscard]] virtual std::shared_ptr<const Ground> mirrored() const { return nullptr; }
    /// Whether a ball in flight can surely never touch the ground again, under any downward
    /// gravity.
    [[nodiscard]] virtual bool isOutOfReach(Vec2 /*centre*/, Vec2 /*velocity*/,
                                            double /*radius*/) const {
        return false;
    }
    /// `to`, or the x between the two at which the ground ends for good.
    [[nodiscard]] virtual double lastGroundBetween(double /*from*/, double to) const { return to; }
    /// Brings `passage` up to date for a ball that has moved to `centre`, by at most its radius.
    virtual void follow(Passage& /*passage*/, Vec2 /*centre*/) const {}

    /// The surfaces of the ground that is within `reach` of `centre`.
    [[nodiscard]] virtual std::vector<const Surface*> surfacesNear(Vec2 /*centre*/,
                                                                   double /*reach*/) const {
        return {};
    }
    /// The surfaces that the ground has.
    [[nodiscard]] virtual std::span<const Surface> surfaces() const { return {}; }
    /// Null where the ground has no surface, and so the scene's own material.
    [[nodiscard]] virtual const Surface* surfaceAt(const ClosestPoint& /*point*/) const {
        return nullptr;
    }
    /// Lets a ball in at `point`, and returns true, if that is on a one-way surface which does not
    /// face its way there. `outward` points to the ball's side.
    virtual bool letIn(Passage& /*passage*/, const ClosestPoint& /*point*/,
                       Vec2 /*outward*/) const {
        return false;
    }
    /// The passage of a ball that is put at `centre`: it is in every gate that it overlaps.
    [[nodiscard]] virtual Passage passageAt(Vec2 /*centre*/) const { return {}; }
};

}  // namespace hillhop
