#pragma once

#include <array>
#include <cstdint>

#include "core/ground/ground.hpp"
#include "core/ground/heights/segment.hpp"

namespace hillhop {

using SegmentIndex = std::int64_t;
using SampleIndex = std::int64_t;

/// Beyond this, doubles no longer tell neighbouring samples apart and there is no ground to hit.
inline constexpr double kWorldEdge = 1e13;

/// The ground, as a height for every x. It is made of smooth segments, numbered from left to right,
/// which may meet at a corner or leave a gap. It never changes, so threads can share it.
class Terrain : public Ground {
public:
    static constexpr SampleIndex kBlockSize = 64;
    using SampleBlock = std::span<double, kBlockSize>;

    [[nodiscard]] const Terrain* heights() const final { return this; }
    [[nodiscard]] std::optional<ClosestPoint> nearest(Vec2 centre, double reach,
                                                      const Passage& passage) const override;
    [[nodiscard]] std::optional<ClosestPoint> nearestMet(Vec2 centre, double reach,
                                                         const Passage& passage) const override {
        return Terrain::nearest(centre, reach, passage);
    }
    [[nodiscard]] std::optional<ClosestPoint> nearestAhead(Vec2 centre, double reach, double way,
                                                           double lead,
                                                           const Passage& passage) const override;
    [[nodiscard]] Vec2 tangentAt(Vec2 point, const Passage& passage) const override;
    [[nodiscard]] bool isLevelUnder(Vec2 centre, double radius,
                                    const Passage& passage) const override;
    [[nodiscard]] bool contains(Vec2 point) const override;
    [[nodiscard]] double distanceTo(Vec2 point, const Passage& passage) const override;
    [[nodiscard]] Vec2 lifted(Vec2 centre, double radius) const override;
    [[nodiscard]] double topAt(double x) const override { return height(x); }
    [[nodiscard]] double floorOver(Interval range) const override;
    [[nodiscard]] std::vector<Polyline> outline(const Rect& area, double pixel) const override;
    [[nodiscard]] std::shared_ptr<const Ground> mirrored() const override;

    [[nodiscard]] virtual SegmentIndex segmentIndexAt(double x) const = 0;
    [[nodiscard]] virtual Segment segment(SegmentIndex index) const = 0;
    /// A strip that bounds the ground over `range`, which is finite and spans several segments.
    [[nodiscard]] virtual Band wideBand(Interval range) const = 0;
    /// The heights of the samples from `first` on.
    virtual void sample(SampleIndex first, SampleBlock heights) const;

    // Tiled ground skips segment indices, so a neighbour is not always one more or less.
    /// The segment that is `steps` to the right of this one.
    [[nodiscard]] SegmentIndex stepped(SegmentIndex index, SegmentIndex steps) const {
        return limits_.isTiled ? steppedOverTiles(index, steps) : index + steps;
    }
    [[nodiscard]] SegmentIndex stepsBetween(SegmentIndex first, SegmentIndex last) const {
        return limits_.isTiled ? stepsOverTiles(first, last) : last - first;
    }

    /// Whether the segment only leads down into a gap.
    [[nodiscard]] bool isCliff(SegmentIndex index) const;
    /// The x at which a ball that moves to `to` meets a cliff below the end of its segment, if any.
    [[nodiscard]] std::optional<double> stopBelowCliff(Vec2 from, Vec2 to, double radius) const;
    /// About kNoGround in a gap.
    [[nodiscard]] double height(double x) const;
    [[nodiscard]] Band band(Interval range) const;

    /// The distance along x between samples.
    [[nodiscard]] double spacing() const { return spacing_; }
    /// No slope is steeper.
    [[nodiscard]] double steepestSlope() const { return limits_.slope; }
    /// No valley is curved more tightly. Infinite if one has a corner.
    [[nodiscard]] double tightestValley() const { return limits_.valleyCurvature; }

    /// No crest bends more sharply, as a second derivative. Infinite if one has a corner.
    [[nodiscard]] double sharpestCrest() const { return limits_.crestBend; }
    /// Derivative bounds for the whole terrain, if it is one smooth segment.
    [[nodiscard]] std::optional<BendBounds> wholeBendBounds() const;
    /// A bound on the ground's rounding error, in px, beyond that of a point's own x and y.
    [[nodiscard]] double roundingError() const { return 4e-16 * limits_.largestTerm; }

    /// Whether the segments are only a fit to the true curve, made a tile at a time.
    [[nodiscard]] bool isTiled() const { return limits_.isTiled; }
    /// A search goes no further than this along x.
    [[nodiscard]] double maxSearchRange() const { return limits_.maxSearchRange; }
    /// Further below the surface than this, a point has passed under the ground and is not in it.
    [[nodiscard]] double solidDepth() const { return limits_.solidDepth; }

protected:
    struct Limits {
        double slope = 0;
        double valleyCurvature = 0;
        double crestBend = 0;
        /// The largest of the terms that cancel in a height, in px normal to the ground.
        double largestTerm = 0;
        double maxSearchRange = kInfinity;
        double solidDepth = kInfinity;
        bool isTiled = false;
    };

    explicit Terrain(double spacing) : spacing_(spacing) {}
    void setLimits(Limits limits) { limits_ = limits; }
    [[nodiscard]] static const Limits& limitsOf(const Terrain& other) { return other.limits_; }

private:
    // These are called only for tiled ground.
    /// The true height at `x`, where the segments give `fitted`.
    [[nodiscard]] virtual double refined(double /*x*/, double fitted) const { return fitted; }
    [[nodiscard]] virtual SegmentIndex steppedOverTiles(SegmentIndex index,
                                                        SegmentIndex steps) const {
        return index + steps;
    }
    [[nodiscard]] virtual SegmentIndex stepsOverTiles(SegmentIndex first, SegmentIndex last) const {
        return last - first;
    }

    double spacing_;
    Limits limits_;
};

}  // namespace hillhop
