#include "core/ground/editing/nodes.hpp"

namespace hillhop::editing {

namespace {

Edges::iterator edgeAt(Route& route, std::size_t index) {
    return route.edges.begin() + static_cast<std::ptrdiff_t>(index);
}

/// Joins two edges into one. The two parts of a split edge give the original back.
Edge merged(const Edge& first, const Edge& second) {
    if (first.isLine() && second.isLine()) return Edge::line(first.from, second.to);
    if (first.isArc() && second.isArc()) {
        const Edge arc = Edge::arcTo(first.pose(0), second.to);
        if (distance(arc.direction(1), second.direction(1)) < 1e-6) return arc;
    }
    const Edge a = first.asCurve();
    const Edge b = second.asCurve();
    const auto curveFor = [&](double share) {
        return Edge::curve(a.from, lerp(a.from, a.out, 1 / share),
                           lerp(b.to, b.in, 1 / (1 - share)), b.to);
    };
    const double cut = distance(a.in, a.to) / distance(a.in, b.out);
    if (cut > 0 && cut < 1 && distance(curveFor(cut).at(cut), a.to) < kSamePoint)
        return curveFor(cut);
    return curveFor(a.size() / (a.size() + b.size()));
}

/// Drops edges of no length, and empties a closed route that encloses no area.
Route pruned(Route route) {
    std::erase_if(route.edges, [](const Edge& edge) { return edge.size() < kSamePoint; });
    if (route.isClosed && route.edges.size() < 3 && std::ranges::all_of(route.edges, &Edge::isLine))
        return {};
    return route;
}

/// Pulls in the tangent at the start of an edge.
Edge blunted(const Edge& edge) {
    if (edge.isLine()) return edge;
    Edge curve = edge.asCurve();
    curve.out = curve.from;
    return curve.in == curve.to ? Edge::line(curve.from, curve.to) : curve;
}

Edge leavingAlong(const Edge& edge, Vec2 direction) {
    Edge curve =
        edge.isLine() ? Edge::curve(edge.from, edge.from, edge.to, edge.to) : edge.asCurve();
    curve.out = curve.from + direction * distance(curve.from, curve.to) / 3.0;
    return curve;
}

}  // namespace

Route withNodeAt(Route route, const Place& place) {
    const Edge whole = route.edges[place.edge];
    const double share = std::clamp(place.share, 1e-6, 1 - 1e-6);
    route.edges[place.edge] = whole.part({0, share});
    route.edges.insert(edgeAt(route, place.edge + 1), whole.part({share, 1}));
    return route;
}

Route withoutNode(Route route, std::size_t node) {
    const std::optional<std::size_t> before = route.edgeBefore(node);
    const std::optional<std::size_t> after = route.edgeAfter(node);
    if (before && after) route.edges[*before] = merged(route.edges[*before], route.edges[*after]);
    route.edges.erase(edgeAt(route, after ? *after : *before));
    return pruned(std::move(route));
}

Route withoutBend(Route route, const Bend& bend) {
    const Tangent entry = route.edges[bend.first].pose(0);
    const Tangent exit = route.edges[bend.last - 1].pose(1);
    const bool bridges = !route.isEnd(bend.first) && !route.isEnd(bend.last) && !bend.isLoop;
    Edge bridge = Edge::line(entry.at, exit.at);
    const auto strays = [&](const Tangent& end) {
        return distance(end.direction, bridge.direction(0)) > 1e-9;
    };
    if (route.isSmooth(bend.first) && strays(entry)) bridge = leavingAlong(bridge, entry.direction);
    if (route.isSmooth(bend.last) && strays(exit))
        bridge = leavingAlong(bridge.reversed(), -exit.direction).reversed();
    const auto gap = route.edges.erase(edgeAt(route, bend.first), edgeAt(route, bend.last));
    if (bridges) route.edges.insert(gap, bridge);
    if (!bend.isLoop || route.edges.size() < 2 || !route.isSmooth(bend.first))
        return pruned(std::move(route));

    // The node that the loop stood on goes too, if the track has no need of it.
    const Edge whole = merged(route.edges[*route.edgeBefore(bend.first)],
                              route.edges[*route.edgeAfter(bend.first)]);
    const bool isNeeded = distance(whole.at(whole.shareNearest(entry.at)), entry.at) > 1e-3;
    return isNeeded ? route : withoutNode(std::move(route), bend.first);
}

Route withNodeToggled(Route route, std::size_t node) {
    if (route.isEnd(node)) return route;
    const bool wasSmooth = route.isSmooth(node);
    // Both lead away from the node.
    Edge back = route.edges[*route.edgeBefore(node)].reversed();
    Edge on = route.edges[*route.edgeAfter(node)];
    // An arc is kept as it is if the edge on the other side can be reshaped instead.
    const bool keepsBack = back.isArc() && !on.isArc();
    const bool keepsOn = on.isArc() && !back.isArc();
    const Vec2 direction =
        keepsBack ? -back.direction(0)
        : keepsOn ? on.direction(0)
                  : unitOr(on.direction(0) - back.direction(0), quarterTurn(on.direction(0)));
    if (!keepsBack) back = wasSmooth ? blunted(back) : leavingAlong(back, -direction);
    if (!keepsOn) on = wasSmooth ? blunted(on) : leavingAlong(on, direction);
    route.edges[*route.edgeBefore(node)] = back.reversed();
    route.edges[*route.edgeAfter(node)] = on;
    return route;
}

Route closed(Route route) {
    Route body{route.edges, true};
    body.edges.push_back(Edge::line(route.edges.back().to, route.edges.front().from));
    body = pruned(std::move(body));
    return body.edges.empty() ? route : body;
}

Route openedAt(const Route& route, std::size_t node) {
    Route rail{route.between({node, 0}, {node, 0})};
    if (rail.edges.size() > 1) rail.edges.pop_back();
    return rail;
}

}  // namespace hillhop::editing
