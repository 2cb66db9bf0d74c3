#pragma once

#include "core/ground/ground.hpp"
#include "core/ground/paths/path_index.hpp"

namespace hillhop {

/// In rad. A joint that turns by less is smooth, but for rounding.
inline constexpr double kLeastPivot = 1e-7;

/// Ground made of open paths (rails) and closed paths (solid bodies), for a ball of one radius.
class PathGround final : public Ground {
public:
    /// `surfaces` has one for each of the index's names.
    PathGround(std::shared_ptr<const PathIndex> index, double radius, double spacing,
               std::vector<Surface> surfaces = {});

    [[nodiscard]] const PathIndex& index() const { return *index_; }
    /// The distance along a path between samples.
    [[nodiscard]] double spacing() const { return spacing_; }

    [[nodiscard]] const PathGround* paths() const override { return this; }
    [[nodiscard]] std::optional<ClosestPoint> nearest(Vec2 centre, double reach,
                                                      const Passage& passage) const override;
    [[nodiscard]] std::optional<ClosestPoint> nearestMet(Vec2 centre, double reach,
                                                         const Passage& passage) const override {
        return nearestAhead(centre, reach, 1, -kInfinity, passage);
    }
    [[nodiscard]] std::optional<ClosestPoint> nearestAhead(Vec2 centre, double reach, double way,
                                                           double lead,
                                                           const Passage& passage) const override;
    [[nodiscard]] Vec2 tangentAt(Vec2 point, const Passage& passage) const override;
    [[nodiscard]] bool isLevelUnder(Vec2 centre, double radius,
                                    const Passage& passage) const override;
    [[nodiscard]] bool contains(Vec2 point) const override;
    [[nodiscard]] bool isAtCrossing(Vec2 point) const override;
    [[nodiscard]] double distanceTo(Vec2 point, const Passage& passage) const override;
    [[nodiscard]] Vec2 lifted(Vec2 centre, double radius) const override;
    [[nodiscard]] double topAt(double x) const override { return index_->topAt(x); }
    [[nodiscard]] double floorOver(Interval range) const override;
    [[nodiscard]] std::optional<Rect> bounds() const override { return index_->bounds(); }
    [[nodiscard]] std::vector<Polyline> outline(const Rect& area, double pixel) const override;
    [[nodiscard]] bool isOutOfReach(Vec2 centre, Vec2 velocity, double radius) const override;
    [[nodiscard]] double lastGroundBetween(double from, double to) const override;
    void follow(Passage& passage, Vec2 centre) const override;
    [[nodiscard]] std::span<const Surface> surfaces() const override { return surfaces_; }
    [[nodiscard]] const Surface* surfaceAt(const ClosestPoint& point) const override {
        return surfaceOf(static_cast<std::size_t>(point.segment));
    }
    [[nodiscard]] std::vector<const Surface*> surfacesNear(Vec2 centre,
                                                           double reach) const override;
    bool letIn(Passage& passage, const ClosestPoint& point, Vec2 outward) const override;
    [[nodiscard]] Passage passageAt(Vec2 centre) const override;

    [[nodiscard]] const Surface* surfaceOf(std::size_t span) const {
        return numbered(index_->spans()[span].surface);
    }
    [[nodiscard]] bool hasGates() const { return hasGates_; }
    /// The way in which a ball may pass through a chain, or zero if it is solid.
    [[nodiscard]] Vec2 oneWayOf(const Chain& chain) const {
        return chain.surface == 0 ? Vec2() : surfaces_[chain.surface - 1U].oneWay;
    }
    /// The gate of a chain, or 0 if it is solid.
    [[nodiscard]] Passage::Gate gateOf(const Chain& chain) const;
    /// Whether a ball meets the side of a span that faces `outward`.
    [[nodiscard]] bool faces(std::size_t span, Vec2 outward) const {
        if (!hasGates_) return true;
        const Vec2 way = oneWayOf(index_->chainOf(span));
        return way == Vec2() || dot(way, outward) > 1e-9 * length(outward);
    }
    /// Drops the gates that a ball at `centre` is clear of. Returns how far it must at least move
    /// to get clear of another.
    double leaveGates(Passage& passage, Vec2 centre) const;

    /// Visits the closest points of `centre` that are within `reach`, which `visit` may lower.
    template <class Visit>
    void forEachClosestPoint(Vec2 centre, const double& reach, const Passage& passage,
                             const Visit& visit) const {
        index_->forEachClosestPoint(centre, reach, [&](const PathPoint& closest) {
            if (!ignores(passage, closest.span, closest.place))
                visit(ClosestPoint{closest.at, closest.distance,
                                   static_cast<std::int64_t>(closest.span), closest.isCorner,
                                   closest.place});
        });
    }

    /// A direction in which a span leaves a point.
    struct Turning {
        Vec2 direction{};
        double pivot = kInfinity;  ///< how far a ball swings round the point to take it
        std::size_t span = 0;
        double place = 0;
        bool isBackwards = false;  ///< along the span
    };
    /// Of all the ways in which any path leaves `point`, the first that a ball meets. The ball
    /// comes along `heading`, with the ground on its right if `side` is 1, and on its left if −1.
    [[nodiscard]] std::optional<Turning> firstTurning(Vec2 point, Vec2 heading, double side,
                                                      const Passage& passage) const;

    [[nodiscard]] bool hasCrossings() const { return !stretches_.empty(); }
    /// Two ranges of stations for each crossing that a ball can pass, side by side, as in
    /// `stretches_`.
    [[nodiscard]] std::vector<Interval> passableStretches() const;
    /// Whether this point is of a strand that the ball passes beside, or of a gate that it is in.
    [[nodiscard]] bool ignores(const Passage& passage, std::size_t span, double place) const {
        return (hasCrossings() && ignoresStation(passage, index_->stationAt(span, place))) ||
               (passage.isInGate() && isInGateOf(passage, span));
    }
    /// Updates `passage` for a ball at `centre` that touches the path at `station`.
    void ride(Passage& passage, double station, Vec2 centre) const;
    void fly(Passage& passage, Vec2 centre) const;

private:
    [[nodiscard]] const Surface* numbered(SurfaceNumber surface) const {
        return surface == 0 ? nullptr : &surfaces_[surface - 1U];
    }

    [[nodiscard]] bool isInGateOf(const Passage& passage, std::size_t span) const;
    void followGates(Passage& passage, Vec2 centre) const;
    void followCrossings(Passage& passage, Vec2 centre) const;

    /// The stations that a passing ball ignores.
    [[nodiscard]] Interval passedBy(const Passage::Entry& entry) const;
    /// Keeps a strand ignored, however far along it the ball gets before it is clear.
    void drift(Passage::Entry& entry, Vec2 centre) const;
    [[nodiscard]] bool ignoresStation(const Passage& passage, double station) const;
    /// Whether any of these stations is within `reach` of `point`.
    [[nodiscard]] bool isNear(Interval stations, Vec2 point, double reach) const;
    /// The stations around `station`, within `limits`, that are within the ball's width of `other`.
    [[nodiscard]] Interval stretchAround(double station, Interval limits, Interval other) const;
    void addStretches(const Crossing& crossing);

    std::shared_ptr<const PathIndex> index_;
    double radius_;
    double spacing_;
    std::vector<Surface> surfaces_;
    bool hasGates_ = false;
    /// Two ranges for each crossing, side by side: the stations at which each strand is within the
    /// ball's width of the other.
    std::vector<Interval> stretches_;
    /// For each crossing, whether a ball can enter it. It cannot if the loop is too narrow for it,
    /// or if an earlier crossing covers this one. Closed crossings keep their indices, so that a
    /// Passage stays valid when the radius is edited.
    std::vector<bool> isOpen_;
};

}  // namespace hillhop
