#include "core/ground/editing/bend.hpp"

namespace hillhop::editing {

namespace {

bool continuesBend(const Route& route, std::size_t node) {
    return node > 0 && node < route.edges.size() && route.edges[node - 1].isArc() &&
           route.edges[node].isArc() && route.isSmooth(node);
}

/// The node at which arcs of one circle come back to node `first`, if they do.
std::optional<std::size_t> endOfLoop(const Route& route, std::size_t first) {
    constexpr std::size_t kMostArcs = 32;
    const Edge& start = route.edges[first];
    for (std::size_t i = first + 1; i < first + kMostArcs && continuesBend(route, i); ++i) {
        const Edge& arc = route.edges[i];
        if (arc.isClockwise != start.isClockwise ||
            distance(arc.radii, start.radii) > 1e-6 * start.radii.x)
            break;
        if (distance(arc.to, start.from) < kSamePoint) return i + 1;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Bend> bendsOf(const Route& route) {
    std::vector<Bend> bends;
    for (std::size_t i = 0; i < route.edges.size(); ++i) {
        if (!route.edges[i].isArc()) continue;
        if (const std::optional<std::size_t> last = endOfLoop(route, i)) {
            bends.push_back({i, *last, true});
            i = *last - 1;
        } else if (continuesBend(route, i) && !bends.back().isLoop) {
            ++bends.back().last;
        } else {
            bends.push_back({i, i + 1});
        }
    }
    return bends;
}

std::optional<Bend> bendWithEdge(const Route& route, std::size_t edge) {
    if (!route.edges[edge].isArc()) return std::nullopt;
    const std::vector<Bend> bends = bendsOf(route);
    return *std::ranges::upper_bound(bends, edge, {}, &Bend::last);
}

std::optional<Bend> bendHeldBy(const Route& route, std::size_t node) {
    std::optional<Bend> held;
    for (const std::optional<std::size_t> edge : {route.edgeBefore(node), route.edgeAfter(node)}) {
        const std::optional<Bend> bend = edge ? bendWithEdge(route, *edge) : std::nullopt;
        if (bend && bend->isLoop) return bend;
        if (bend && route.isSmooth(node)) held = bend;
    }
    return held;
}

Vec2 middleOf(const Route& route, const Bend& bend) {
    double left = 0;
    for (std::size_t i = bend.first; i < bend.last; ++i) left += route.edges[i].size() / 2;
    std::size_t i = bend.first;
    for (; i + 1 < bend.last && left > route.edges[i].size(); ++i) left -= route.edges[i].size();
    const double share = left / route.edges[i].size();
    // Snap to a nearby inner node, so that the two knobs do not crowd each other.
    const std::size_t node = i + (share < 0.5 ? 0 : 1);
    const bool isBesideNode = node > bend.first && node < bend.last && std::abs(share - 0.5) > 0.2;
    return isBesideNode ? route.node(node) : route.edges[i].at(share);
}

Vec2 anchorOf(const Route& route, const Bend& bend) {
    const Tangent entry = route.edges[bend.first].pose(0);
    const Tangent exit = route.edges[bend.last - 1].pose(1);
    const bool isWhole = bend.last - bend.first == route.edges.size();
    const bool holdsEntry = !isWhole && route.isSmooth(bend.first);
    const bool holdsExit = !isWhole && route.isSmooth(bend.last);
    if (!holdsEntry && !holdsExit) return route.edges[bend.first].ellipse().centre;
    if (!holdsExit || bend.isLoop) return holdsEntry ? entry.at : exit.at;
    if (!holdsEntry) return exit.at;
    // A rounded corner grows from the corner itself, so that its ends slide along the sides.
    const Vec2 chord = exit.at - entry.at;
    const double ahead = cross(chord, exit.direction) / cross(entry.direction, exit.direction);
    const bool isCorner = bend.last == bend.first + 1 && ahead > 0 && ahead < 4 * length(chord);
    return isCorner ? entry.at + ahead * entry.direction : lerp(entry.at, exit.at, 0.5);
}

double radiusOf(const Route& route, const Bend& bend) {
    double widest = 0;
    for (std::size_t i = bend.first; i < bend.last; ++i)
        widest = std::max(widest, route.edges[i].ellipse().radii.x);
    return widest;
}

}  // namespace hillhop::editing
