#include "core/hills/drawing/scenery.hpp"

namespace hillhop::hills {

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

void drawPathGround(Picture& picture, const PathIndex& index, const Rect& visible, double pixel,
                    const PathLook& look) {
    const Rect area = visible.grown(4 * pixel);
    Picture bodies;
    Picture rails;
    std::optional<std::size_t> lastPath;
    for (const Chain& chain : index.chains()) {
        if (!chain.bounds.overlaps(area)) continue;
        const std::vector<Vec2> points =
            thinnedOutside(polylineOf(index, chain, area, pixel), area);
        if (!chain.isClosed) {
            rails.add(look.rail, shape::Line{points});
            continue;
        }
        picture.add(look.edge, shape::Line{points});
        if (std::exchange(lastPath, chain.path) != chain.path)
            bodies.add(look.body, shape::Area{{points.front()}});
        // The subpaths of a path are one outline, joined there and back, and the even-odd fill rule
        // hides the joins.
        std::vector<Vec2>& outline = std::get<shape::Area>(bodies.shapes.back().geometry).outline;
        outline.insert(outline.end(), points.begin(), points.end());
        const Vec2 start = outline.front();
        outline.push_back(start);
    }
    // The fills go over the edges, and so hide those inside the ground.
    picture.append(bodies);
    picture.append(rails);
}

Rect frameOnPaths(const Rect& paths, Vec2 centre, Interval x, double radius) {
    const double margin = radius + 0.05 * x.size();
    Rect whole = paths.grown(margin);
    if (whole.x.size() < 2 * x.size() && whole.y.size() < 1.2 * x.size()) {
        // The camera stands still, with the level's top clear of the magnifier if the level is low.
        whole.x.cover(Interval{whole.x.middle(), whole.x.middle()}.grown(x.size() / 2));
        whole.y.to += margin;
        whole.y.include(whole.y.to - 0.55 * whole.x.size());
        // The camera zooms out after a departing ball, up to a limit, and then follows the ball.
        whole.cover(Rect::around(centre, Vec2(margin)));
        const Rect most = Rect::around(centre, Vec2(2 * x.size()));
        return {whole.x.within(most.x), whole.y.within(most.y)};
    }
    const double height = std::clamp(whole.y.size(), 0.6 * x.size(), x.size());
    const double room = std::max(0.0, (whole.y.size() - height) / 2);
    const double level = Interval{whole.y.middle(), whole.y.middle()}.grown(room).clamp(centre.y);
    const double middle = Interval{centre.y, centre.y}.grown(height / 2 - margin).clamp(level);
    return {x.grown((height / 0.6 - x.size()) / 2), Interval{middle, middle}.grown(height / 2)};
}

}  // namespace hillhop::hills
