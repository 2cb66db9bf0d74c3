#pragma once

#include <memory>
#include <string_view>

#include "core/ground/heights/terrain.hpp"
#include "core/params/rows.hpp"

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
    PointTerrain(const Rows& points, bool smooth, double spacing);

    [[nodiscard]] SegmentIndex segmentIndexAt(double x) const override;
    [[nodiscard]] Segment segment(SegmentIndex index) const override;
    [[nodiscard]] Band wideBand(Interval range) const override;

    /// True of terrains over copies of the same rows that are equally smooth.
    [[nodiscard]] bool sharesIndexWith(const PointTerrain& other) const {
        return index_ == other.index_;
    }

private:
    class Locator;
    struct Index;
    template <bool IsSmooth>
    struct IndexOf;

    std::shared_ptr<const Index> index_;
};

}  // namespace hillhop
