#include "core/ground/heights/tile.hpp"

namespace hillhop {

namespace {

Interval heightsOf(const Segment& segment, Interval range) {
    if (segment.isGap()) return kEmptyInterval;
    range = range.within(segment.x);
    Interval heights = kEmptyInterval;
    heights.include(segment.height(range.from));
    heights.include(segment.height(range.to));
    return heights.grown(segment.bendBounds().bend * square(range.size()) / 8);
}

}  // namespace

Tile::Tile(std::vector<Segment> segments) : segments_(std::move(segments)) {
    std::vector<Interval> heights(size());
    joints_.reserve(size());
    for (std::size_t i = 0; i < size(); ++i) {
        if (i > 0) joints_.push_back(segments_[i].x.from);
        heights[i] = heightsOf(segments_[i], segments_[i].x);
    }
    heights_ = RangeTree(heights);
}

std::size_t Tile::placeAt(double x) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(joints_, x) - joints_.begin());
}

Interval Tile::heightsOver(Interval range) const {
    if (range.from <= segments_.front().x.from && range.to >= segments_.back().x.to)
        return heights_.whole();
    const std::size_t first = placeAt(range.from);
    const std::size_t last = placeAt(range.to);
    Interval found = heightsOf(segments_[first], range);
    found.cover(heightsOf(segments_[last], range));
    heights_.cover(found, first + 1, last);
    return found;
}

}  // namespace hillhop
