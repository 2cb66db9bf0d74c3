#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/params/rows.hpp"
#include "core/terrain/range_tree.hpp"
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
    /// never overshoots. The index of each block of points that `former` has too is taken from it.
    PointTerrain(Rows points, bool smooth, double spacing, const PointTerrain* former = nullptr);

    /// An equal terrain if one is still in use, or else one made with the latest as its former.
    static std::shared_ptr<const PointTerrain> shared(const Rows& points, bool smooth,
                                                      double spacing);

    [[nodiscard]] SegmentIndex segmentIndexAt(double x) const override;
    [[nodiscard]] Segment segment(SegmentIndex index) const override;
    [[nodiscard]] Band wideBand(Interval range) const override;

private:
    /// A search among ascending numbers. It finds evenly spread ones at once, and others by
    /// bisection.
    class Locator {
    public:
        Locator() = default;
        explicit Locator(std::vector<double> numbers);
        [[nodiscard]] std::size_t countUpTo(double value) const;

    private:
        [[nodiscard]] std::size_t bucketOf(double value) const;

        std::vector<double> numbers_;
        std::vector<std::uint32_t> before_;  ///< how many numbers lie before each bucket
        double bucketsPerUnit_ = 0;
        double lastBucket_ = 0;
    };

    struct Part;

    [[nodiscard]] bool canTakePart(std::size_t block, const PointTerrain& former) const;
    [[nodiscard]] Limits joinedLimits() const;

    Rows points_;
    bool smooth_;
    std::vector<std::shared_ptr<const Part>> parts_;  ///< one for each block
    Locator starts_;                                  ///< of the parts
    RangeTree heights_;                               ///< of the parts
};

}  // namespace hillhop
