#include "core/ground/editing/pen.hpp"

#include "core/ground/editing/knob_edits.hpp"

namespace hillhop::editing {

namespace {

/// The direction in which a rail would go on beyond this end.
Vec2 beyond(const Drawing& drawing, const Knob& end) {
    const Edges& edges = drawing.routes()[end.route].edges;
    return end.node == 0 ? -edges.front().direction(0) : edges.back().direction(1);
}

/// The tangent of the circle through the three points, at the middle one.
Vec2 directionThrough(Vec2 before, Vec2 at, Vec2 after) {
    return unitOr(
        (at - before) * lengthSquared(after - at) + (after - at) * lengthSquared(at - before),
        quarterTurn(unitOr(at - before, kUp)));
}

/// An end with no direction of its own mirrors the other, as on a circle.
Edge edgeBetween(Vec2 from, std::optional<Vec2> leaving, Vec2 to, std::optional<Vec2> arriving) {
    const Vec2 chord = unitOr(to - from, kUp);
    const auto mirrored = [&](Vec2 way) { return 2 * dot(way, chord) * chord - way; };
    const Vec2 out = leaving.value_or(mirrored(arriving.value_or(chord)));
    const Vec2 in = arriving.value_or(mirrored(out));
    if (distance(out, chord) + distance(in, chord) < 1e-9) return Edge::line(from, to);
    const auto reach = [&](Vec2 way) {
        return distance(from, to) / (1.5 + 1.5 * std::max(0.0, dot(way, chord)));
    };
    return Edge::curve(from, from + reach(in) * out, to - reach(out) * in, to);
}

void addKeyPoints(std::span<const Vec2> stroke, double tolerance, std::vector<Vec2>& points) {
    // A curve through points that are very unevenly apart would bulge.
    constexpr double kLongestInTolerances = 30;
    const Edge chord = Edge::line(stroke.front(), stroke.back());
    const auto away = [&](Vec2 point) {
        return distance(point, chord.size() > 0 ? chord.at(chord.shareNearest(point)) : chord.from);
    };
    auto cut =
        static_cast<std::size_t>(std::ranges::max_element(stroke, {}, away) - stroke.begin());
    const bool follows = away(stroke[cut]) <= tolerance;
    if (stroke.size() < 3 || (follows && chord.size() <= kLongestInTolerances * tolerance)) {
        points.push_back(stroke.back());
        return;
    }
    if (follows) cut = stroke.size() / 2;
    addKeyPoints(stroke.first(cut + 1), tolerance, points);
    addKeyPoints(stroke.subspan(cut), tolerance, points);
}

}  // namespace

Route routeThrough(const Drawing& drawing, std::span<const Waypoint> waypoints) {
    if (waypoints.size() < 2) return {};
    const std::size_t last = waypoints.size() - 1;
    Route route{.isClosed = last > 2 && !waypoints[0].end && waypoints[0].at == waypoints[last].at};
    const auto directionAt = [&](std::size_t i) -> std::optional<Vec2> {
        if (route.isClosed) i %= last;
        const auto& [at, isCorner, end] = waypoints[i];
        if (isCorner) return std::nullopt;
        if (end) return beyond(drawing, *end) * (i == 0 ? 1.0 : -1.0);
        if (!route.isClosed && (i == 0 || i == last)) return std::nullopt;
        return directionThrough(waypoints[(i == 0 ? last : i) - 1].at, at, waypoints[i + 1].at);
    };
    for (std::size_t i = 0; i < last; ++i) {
        if (waypoints[i].at != waypoints[i + 1].at)
            route.edges.push_back(edgeBetween(waypoints[i].at, directionAt(i), waypoints[i + 1].at,
                                              directionAt(i + 1)));
    }
    return route;
}

Revision drawn(const Drawing& drawing, std::span<const Waypoint> waypoints) {
    Route route = routeThrough(drawing, waypoints);
    if (route.edges.empty()) return {};
    const std::optional<Knob>& start = waypoints.front().end;
    const std::optional<Knob>& finish = waypoints.back().end;
    if (!start && !finish) return {.added = {route}};

    Revision revision;
    if (start) {
        Edges edges = leadingTo(drawing, *start);
        append(edges, route.edges);
        route = {std::move(edges), finish && finish->route == start->route};
    }
    if (finish && !route.isClosed) {
        append(route.edges, reversed(leadingTo(drawing, *finish)));
        revision.replaced[finish->route] = {};
    }
    revision.replaced[start ? start->route : finish->route] = {route};
    return revision;
}

std::vector<Vec2> keyPointsOf(std::span<const Vec2> stroke, double tolerance) {
    std::vector<Vec2> points{stroke.front()};
    if (stroke.size() > 1) addKeyPoints(stroke, tolerance, points);
    return points;
}

}  // namespace hillhop::editing
