#include "core/ground/heights/outline.hpp"

namespace hillhop {

namespace {

using Polylines = std::vector<std::vector<Vec2>>;

/// Visits places at most `step` apart, from the start of `part` to just short of its end.
template <class Visit>
void forEachPlace(Interval part, double step, const Visit& visit) {
    const int count = static_cast<int>(std::max(1.0, std::ceil(part.size() / step)));
    for (int i = 0; i < count; ++i) visit(part.from + part.size() * i / count);
}

Polylines sampledEvenly(const Terrain& terrain, Interval range, double step) {
    Polylines lines(1);
    const auto add = [&](double x) {
        const Vec2 point(x, terrain.topAt(x));
        const Vec2 cliff(0, kCliffDepth);
        std::vector<Vec2>& line = lines.back();
        if (point.y < kInfinity) {
            if (line.empty() && x > range.from) line.push_back(point + cliff);
            line.push_back(point);
        } else if (!line.empty()) {
            line.push_back(line.back() + cliff);
            lines.emplace_back();
        }
    };
    forEachPlace(range, step, add);
    add(range.to);
    return lines;
}

Polylines followed(const Terrain& terrain, Interval range, double tolerance, double finest) {
    Polylines lines(1);
    forEachSegment(terrain, range, [&](const Segment& segment, const Segment& before, bool) {
        const Interval part = segment.x.within(range);
        const double bend = segment.bendBounds().bend;
        const double step = bend > 0 ? std::sqrt(8 * tolerance / bend) : kInfinity;
        if (!segment.isGap() && part.size() > 0) {
            forEachPlace(part, std::max(step, finest),
                         [&](double x) { lines.back().emplace_back(x, segment.height(x)); });
        } else if (segment.isGap() && !lines.back().empty()) {
            lines.back().emplace_back(part.from, before.height(part.from));
            lines.emplace_back();
        }
    });
    if (!lines.back().empty()) lines.back().emplace_back(range.to, terrain.height(range.to));
    return lines;
}

}  // namespace

std::vector<std::vector<Vec2>> outlines(const Terrain& terrain, Interval range, double tolerance,
                                        double finest) {
    range = range.within({-kWorldEdge, kWorldEdge});
    if (range.size() <= 0) return {};
    const double places = range.size() / finest;
    // Counting the segments of tiled ground fits them all, which a distant view can do without.
    const bool isDistant = range.size() > terrain.maxSearchRange() && finest >= 1;
    const bool isDense = isDistant || static_cast<double>(terrain.stepsBetween(
                                          terrain.segmentIndexAt(range.from),
                                          terrain.segmentIndexAt(range.to))) > places;
    Polylines lines = isDense ? sampledEvenly(terrain, range, finest)
                              : followed(terrain, range, tolerance, finest);
    if (lines.back().empty()) lines.pop_back();
    return lines;
}

std::vector<Vec2> outline(const Terrain& terrain, Interval range, double tolerance, double finest) {
    std::vector<Vec2> points;
    for (const std::vector<Vec2>& line : outlines(terrain, range, tolerance, finest))
        points.insert(points.end(), line.begin(), line.end());
    return points;
}

}  // namespace hillhop
