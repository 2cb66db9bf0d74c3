#pragma once

#include <string_view>
#include <vector>

#include "core/params/values.hpp"
#include "core/terrain/terrain.hpp"

namespace hillhop {

inline constexpr std::size_t kMostPoints = 1'000'000;
inline constexpr Interval kPointRange{-1e9, 1e9};
inline constexpr double kClosestPoints = 1e-6;

/// Throws an InputError that names the first point whose x does not come after the one before it.
void checkAscending(std::string_view key, const Rows& points);

/// Ground through given points, and level beyond both ends. Segment i ends at point i.
class PointTerrain final : public Terrain {
public:
    /// There is at least one point, and x ascends. If `smooth`, a monotone cubic joins them, which
    /// never overshoots.
    PointTerrain(Rows points, bool smooth, double spacing);

    /// Points are slow to index, so this hands out an equal terrain if one is still in use.
    static std::shared_ptr<const PointTerrain> shared(const Rows& points, bool smooth,
                                                      double spacing);

    [[nodiscard]] SegmentIndex segmentIndexAt(double x) const override;
    [[nodiscard]] Segment segment(SegmentIndex index) const override;
    [[nodiscard]] Band wideBand(Interval range) const override;

private:
    [[nodiscard]] Vec2 point(std::size_t index) const {
        return {cells_[2 * index], cells_[2 * index + 1]};
    }
    [[nodiscard]] double secant(std::size_t from) const;
    [[nodiscard]] double smoothSlope(std::size_t index) const;
    [[nodiscard]] std::size_t bucketOf(double x) const;
    [[nodiscard]] Limits measure() const;
    void includeNode(Interval& range, std::size_t node) const;

    Rows points_;
    bool smooth_;
    std::span<const double> cells_;
    std::size_t count_;
    std::vector<double> slopes_;  ///< at each point, if smooth
    /// For equal stretches of x, how many points lie in those before. Points that are evenly spread
    /// are found at once, and any others by bisection.
    std::vector<std::uint32_t> buckets_;
    double bucketsPerPixel_ = 0;
    /// A binary tree of height ranges, in an array. Its leaves, the points, are not stored.
    std::vector<Interval> heights_;
};

}  // namespace hillhop
