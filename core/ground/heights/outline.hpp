#pragma once

#include <vector>

#include "core/ground/heights/terrain.hpp"

namespace hillhop {

/// Calls `visit(segment, before, isLast)` for each segment over `range`, from left to right. The
/// first has a blank segment before it.
template <class Visit>
void forEachSegment(const Terrain& terrain, Interval range, const Visit& visit) {
    Segment before;
    const SegmentIndex last = terrain.segmentIndexAt(range.to);
    for (SegmentIndex index = terrain.segmentIndexAt(range.from); index <= last;
         index = terrain.stepped(index, 1)) {
        const Segment segment = terrain.segment(index);
        visit(segment, before, index == last);
        before = segment;
    }
}

/// The ground over `range` as a polyline within `tolerance` of it, corners included. Where that
/// would take points closer along x than `finest`, detail is dropped instead.
/// It runs straight across a gap, from the foot of one cliff to the other's.
std::vector<Vec2> outline(const Terrain& terrain, Interval range, double tolerance, double finest);

/// The same, as one polyline for each stretch of ground between gaps.
std::vector<std::vector<Vec2>> outlines(const Terrain& terrain, Interval range, double tolerance,
                                        double finest);

}  // namespace hillhop
