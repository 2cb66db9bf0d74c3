#include "core/ground/editing/route.hpp"

#include <tuple>

#include "core/ground/paths/box_tree.hpp"

namespace hillhop::editing {

Route Route::of(const Subpath& subpath) {
    Route route{.isClosed = subpath.isClosed};
    route.edges.reserve(subpath.strokes.size() + 1);
    Vec2 pen = subpath.start;
    const auto add = [&](const Stroke& stroke) {
        const bool isFlat =
            stroke.kind == StrokeKind::Arc && std::min(stroke.radii.x, stroke.radii.y) < kSamePoint;
        const Edge edge = isFlat ? Edge::line(pen, stroke.to) : Edge{stroke, pen};
        if (length(edge.isCurve() ? edge.bounds().size() : edge.to - pen) < kSamePoint) return;
        route.edges.push_back(edge);
        pen = edge.to;
    };
    std::ranges::for_each(subpath.strokes, add);
    if (subpath.isClosed) add({.to = subpath.start});
    return route;
}

std::optional<std::size_t> Route::edgeBefore(std::size_t node) const {
    if (node > 0) return node - 1;
    return isClosed ? std::optional(edges.size() - 1) : std::nullopt;
}

std::optional<std::size_t> Route::edgeAfter(std::size_t node) const {
    if (node < edges.size()) return node;
    return isClosed ? std::optional<std::size_t>(0) : std::nullopt;
}

bool Route::isSmooth(std::size_t node) const {
    return !isEnd(node) &&
           std::abs(angleBetween(edges[*edgeBefore(node)].direction(1),
                                 edges[*edgeAfter(node)].direction(0))) < radians(0.5);
}

Place Route::placeNearest(Vec2 point) const {
    Place best;
    double least = kInfinity;
    for (const Edge& edge : edges) least = std::min(least, lengthSquared(edge.from - point));
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (squaredDistance(edges[i].bounds(), point) > least) continue;
        const double share = edges[i].shareNearest(point);
        const double away = lengthSquared(edges[i].at(share) - point);
        if (away <= least) best = {i, share};
        least = std::min(least, away);
    }
    return best;
}

Edges Route::between(const Place& from, const Place& to) const {
    const bool wraps = isClosed && std::tie(to.edge, to.share) <= std::tie(from.edge, from.share);
    const std::size_t last = to.edge + (wraps ? edges.size() : 0);
    Edges found;
    for (std::size_t i = from.edge; i <= last; ++i) {
        const Interval shares{i == from.edge ? from.share : 0, i == last ? to.share : 1};
        if (shares.size() > 1e-9) found.push_back(edges[i % edges.size()].part(shares));
    }
    return found;
}

Route Route::spliced(const Place& from, const Place& to, const Edges& piece) const {
    Route route{isClosed ? between(to, from) : between({}, from), isClosed};
    append(route.edges, piece);
    if (!isClosed) append(route.edges, between(to, end()));
    return route;
}

Edges reversed(Edges edges) {
    std::ranges::reverse(edges);
    for (Edge& edge : edges) edge = edge.reversed();
    return edges;
}

void append(Edges& edges, const Edges& more) {
    edges.insert(edges.end(), more.begin(), more.end());
}

}  // namespace hillhop::editing
