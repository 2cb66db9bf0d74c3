#include "core/terrain/outline.hpp"

namespace hillhop {

std::vector<Vec2> outline(const Terrain& terrain, Interval range, double tolerance, double finest) {
    range = range.within({-kWorldEdge, kWorldEdge});
    std::vector<Vec2> points;
    if (range.size() <= 0) return points;

    const auto addEvenly = [&](const auto& ground, Interval part, double step) {
        const int count = static_cast<int>(std::max(1.0, std::ceil(part.size() / step)));
        for (int i = 0; i < count; ++i) {
            const double x = part.from + part.size() * i / count;
            points.emplace_back(x, ground.height(x));
        }
    };
    const SegmentIndex first = terrain.segmentIndexAt(range.from);
    const SegmentIndex last = terrain.segmentIndexAt(range.to);
    if (static_cast<double>(last - first) > range.size() / finest) {
        addEvenly(terrain, range, finest);
    } else {
        for (SegmentIndex index = first; index <= last; ++index) {
            const Segment segment = terrain.segment(index);
            const Interval part = segment.x.within(range);
            const double bend = segment.bendBounds().bend;
            const double step = bend > 0 ? std::sqrt(8 * tolerance / bend) : kInfinity;
            if (part.size() > 0) addEvenly(segment, part, std::max(step, finest));
        }
    }
    points.emplace_back(range.to, terrain.height(range.to));
    return points;
}

}  // namespace hillhop
