#pragma once

#include <vector>

#include "core/ground/heights/range_tree.hpp"
#include "core/ground/heights/segment.hpp"

namespace hillhop {

/// Segments that lie side by side, indexed by x and by their heights.
class Tile {
public:
    explicit Tile(std::vector<Segment> segments);

    [[nodiscard]] std::size_t size() const { return segments_.size(); }
    [[nodiscard]] const Segment& operator[](std::size_t place) const { return segments_[place]; }
    /// The index of the segment at `x`, or of the nearest one.
    [[nodiscard]] std::size_t placeAt(double x) const;
    /// Bounds the ground's height over `range`. Empty if there is no ground there.
    [[nodiscard]] Interval heightsOver(Interval range) const;

private:
    std::vector<Segment> segments_;
    std::vector<double> joints_;
    RangeTree heights_;
};

}  // namespace hillhop
