#include "core/ground/paths/path_ground.hpp"

namespace hillhop {

namespace {

/// A chain as a polyline, which is fine only inside `area` and has no two points within a pixel.
std::vector<Vec2> polylineOf(const PathIndex& index, const Chain& chain, const Rect& area,
                             double pixel) {
    constexpr int kMostChords = 1024;
    std::vector<Vec2> points{index.spans()[chain.first].from};
    for (std::size_t i = chain.first; i < chain.end; ++i) {
        const Span& span = index.spans()[i];
        const bool isSeen = span.bounds().overlaps(area);
        const bool isLast = i + 1 == chain.end;
        const int chords = isSeen ? std::min(span.chordsFor(pixel / 10), kMostChords) : 1;
        for (int chord = 1; chord <= chords; ++chord) {
            const Vec2 point = span.at(static_cast<double>(chord) / chords);
            if (isLast || lengthSquared(point - points.back()) >= square(pixel / 2))
                points.push_back(point);
        }
    }
    return points;
}

/// `points` without those that are on the same side of `area` as both their neighbours.
std::vector<Vec2> thinnedOutside(const std::vector<Vec2>& points, const Rect& area) {
    const auto sidesOf = [&](Vec2 point) {
        return (point.x < area.x.from ? 1U : 0U) | (point.x > area.x.to ? 2U : 0U) |
               (point.y < area.y.from ? 4U : 0U) | (point.y > area.y.to ? 8U : 0U);
    };
    std::vector<Vec2> kept{points.front()};
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (i + 1 == points.size() ||
            (sidesOf(kept.back()) & sidesOf(points[i]) & sidesOf(points[i + 1])) == 0)
            kept.push_back(points[i]);
    }
    return kept;
}

}  // namespace

std::vector<Polyline> PathGround::outline(const Rect& area, double pixel) const {
    std::vector<Polyline> lines;
    for (const Chain& chain : index_->chains()) {
        if (!chain.bounds.overlaps(area)) continue;
        lines.push_back({chain.isClosed ? Polyline::Kind::Body : Polyline::Kind::Rail,
                         thinnedOutside(polylineOf(*index_, chain, area, pixel), area), chain.path,
                         numbered(chain.surface)});
    }
    return lines;
}

}  // namespace hillhop
