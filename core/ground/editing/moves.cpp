#include "core/ground/editing/moves.hpp"

#include "core/ground/editing/nodes.hpp"

namespace hillhop::editing {

namespace {

/// In px. A tangent of no length would have no direction to keep.
constexpr double kShortestTangent = 0.01;
constexpr double kLeastRadius = 1;
/// Moving a bend along a rail removes up to this many nodes in its way, on each side.
constexpr std::size_t kMostNodesPassed = 256;

Side opposite(Side side) {
    return side == Side::Before ? Side::After : Side::Before;
}

/// The edge on one side of a node, seen as leading away from it.
class Arm {
public:
    Arm(const Route& route, std::size_t node, Side side)
        : index_(side == Side::Before ? route.edgeBefore(node) : route.edgeAfter(node)),
          side_(side) {}

    explicit operator bool() const { return index_.has_value(); }
    [[nodiscard]] std::size_t farNode() const {
        return index_.value() + (side_ == Side::After ? 1 : 0);
    }
    [[nodiscard]] Edge of(const Route& route) const { return turned(route.edges[index_.value()]); }
    void set(Route& route, const Edge& edge) const { route.edges[index_.value()] = turned(edge); }

private:
    [[nodiscard]] Edge turned(const Edge& edge) const {
        return side_ == Side::After ? edge : edge.reversed();
    }

    std::optional<std::size_t> index_;
    Side side_;
};

/// Points the tangent on this side of a node straight away from the edge on the other.
void alignTangent(Route& route, std::size_t node, Side side) {
    const Arm arm(route, node, side);
    Edge edge = arm.of(route);
    if (!edge.isCurve()) return;
    const Vec2 away = -Arm(route, node, opposite(side)).of(route).direction(0);
    edge.out = edge.from + away * std::max(distance(edge.from, edge.out), kShortestTangent);
    arm.set(route, edge);
}

/// `curve` with its start moved to `from`. Its tangents keep their directions, and grow with it.
Edge curveFrom(const Edge& curve, Vec2 from, bool isSmoothHere, bool isSmoothThere) {
    const double chord = std::max(distance(curve.from, curve.to), kSamePoint);
    const double growth = std::clamp(distance(from, curve.to) / chord, 0.05, 2.0);
    const auto reach = [&](Vec2 tangent, bool isSmooth) {
        return std::max(growth * length(tangent), isSmooth ? kShortestTangent : 0);
    };
    return Edge::curve(
        from, from + curve.direction(0) * reach(curve.out - curve.from, isSmoothHere),
        curve.to - curve.direction(1) * reach(curve.in - curve.to, isSmoothThere), curve.to);
}

/// Moves the near end of the edge on one side of `node`. `was` is the route before the whole edit.
void stretch(Route& route, const Route& was, std::size_t node, Side side, Vec2 to) {
    const Arm arm(route, node, side);
    if (!arm || arm.of(route).from == to) return;
    const Edge edge = arm.of(route);
    const std::size_t far = arm.farNode();
    const bool isSmoothHere = was.isSmooth(node);
    const bool isSmoothThere = was.isSmooth(far);
    const bool meetsArc = (isSmoothHere && Arm(was, node, opposite(side)).of(was).isArc()) ||
                          (isSmoothThere && Arm(was, far, side).of(was).isArc());
    const Edge line = Edge::line(to, edge.to);
    if (edge.isLine() && (!meetsArc || distance(line.direction(0), edge.direction(0)) < 1e-9)) {
        arm.set(route, line);
        if (isSmoothThere) alignTangent(route, far, side);
    } else if (edge.isArc() && !isSmoothHere && !isSmoothThere) {
        const Vec2 chord = edge.from - edge.to;
        Edge arc = edge.mapped({.pivot = edge.to,
                                .scale = distance(to, edge.to) / length(chord),
                                .turn = angleBetween(chord, to - edge.to)});
        arc.from = to;
        arm.set(route, arc);
    } else if (edge.isArc() && !isSmoothHere && edge.radii.x == edge.radii.y) {
        arm.set(route, Edge::arcTo(edge.reversed().pose(0), to).reversed());
    } else {
        arm.set(route, curveFrom(edge.asCurve(), to, isSmoothHere, isSmoothThere));
    }
}

/// Takes out the nodes on one side of a bend that its end would pass on its way to `to`, where
/// the track would otherwise fold back.
void clearWay(Route& route, Bend& bend, Side side, Vec2 to) {
    const std::size_t& node = side == Side::Before ? bend.first : bend.last;
    for (std::size_t count = 0; count < kMostNodesPassed && !route.isClosed && route.isSmooth(node);
         ++count) {
        const Arm arm(route, node, side);
        const Edge edge = arm.of(route);
        const Arm next(route, arm.farNode(), side);
        const bool isPassed = dot(edge.to - to, edge.to - edge.from) < 0;
        if (!isPassed || edge.isArc() || (next && next.of(route).isArc())) return;
        const std::size_t before = route.edges.size();
        route = withoutNode(std::move(route), arm.farNode());
        const std::size_t gone = side == Side::Before ? before - route.edges.size() : 0;
        bend = {bend.first - gone, bend.last - gone};
        if (route.isEnd(node)) return;
        // Two lines that met at a corner have become one, in another direction.
        const Arm joined(route, node, side);
        if (!route.isSmooth(node)) joined.set(route, joined.of(route).asCurve());
        alignTangent(route, node, side);
    }
}

Route withBendMapped(Route route, Bend bend, const Similarity& map) {
    const Vec2 entry = map(route.node(bend.first));
    const Vec2 exit = map(route.node(bend.last));
    clearWay(route, bend, Side::Before, entry);
    clearWay(route, bend, Side::After, exit);
    const Route was = route;
    for (std::size_t i = bend.first; i < bend.last; ++i)
        route.edges[i] = route.edges[i].mapped(map);
    if (bend.last - bend.first == route.edges.size()) return route;
    stretch(route, was, bend.first, Side::Before, entry);
    stretch(route, was, bend.last, Side::After, exit);
    return route;
}

}  // namespace

Route withNodeMoved(Route route, std::size_t node, Vec2 offset) {
    if (const std::optional<Bend> bend = bendHeldBy(route, node))
        return withBendMoved(std::move(route), *bend, offset);
    if (route.isClosed && route.edges.size() == 1) return translated(std::move(route), offset);
    const Route was = route;
    for (const Side side : {Side::Before, Side::After})
        stretch(route, was, node, side, was.node(node) + offset);
    for (const Side side : {Side::Before, Side::After}) {
        if (was.isSmooth(node) && Arm(route, node, opposite(side)).of(route).isLine())
            alignTangent(route, node, side);
    }
    return route;
}

Route withBendMoved(Route route, const Bend& bend, Vec2 offset) {
    const bool slides =
        bend.isLoop && !route.isClosed && route.isSmooth(bend.first) && route.isSmooth(bend.last);
    const Route track = slides ? withoutBend(route, bend) : Route();
    if (track.edges.empty()) return withBendMapped(std::move(route), bend, {offset});

    const Tangent foot = route.edges[bend.first].pose(0);
    Place place = track.placeNearest(foot.at + offset);
    // At a corner or an end the loop would come off its track.
    const std::size_t node = place.edge + (place.share < 0.5 ? 0 : 1);
    const double margin = 0.5 / std::max(track.edges[place.edge].size(), 1.0);
    if (!track.isSmooth(node)) place.share = std::clamp(place.share, margin, 1 - margin);
    const Tangent target = track.pose(place);
    const Similarity map{target.at - foot.at, foot.at, 1,
                         angleBetween(foot.direction, target.direction)};
    Edges loop = route.between({bend.first, 0}, {bend.last - 1, 1});
    for (Edge& arc : loop) arc = arc.mapped(map);
    loop.front().from = loop.back().to = target.at;
    return track.spliced(place, place, loop);
}

Route withBendResized(Route route, const Bend& bend, Vec2 offset) {
    const Vec2 anchor = anchorOf(route, bend);
    const Vec2 arm = middleOf(route, bend) - anchor;
    // The middle of an S lies on its anchor.
    const double radius = radiusOf(route, bend);
    const Vec2 lever = length(arm) > 0.05 * radius ? arm : kUp * radius;
    const double scale = 1 + dot(offset, lever) / lengthSquared(lever);
    return withBendMapped(
        std::move(route), bend,
        {.pivot = anchor, .scale = std::max(scale, std::min(1.0, kLeastRadius / radius))});
}

Route translated(Route route, Vec2 offset) {
    for (Edge& edge : route.edges) edge = edge.mapped({offset});
    return route;
}

std::optional<Vec2> tangentOf(const Route& route, std::size_t node, Side side) {
    const Arm arm(route, node, side);
    if (!arm) return std::nullopt;
    const Edge edge = arm.of(route);
    return edge.isCurve() && edge.out != edge.from ? std::optional(edge.out) : std::nullopt;
}

Route withTangentAt(Route route, std::size_t node, Side side, Vec2 tip) {
    const Arm arm(route, node, side);
    Edge edge = arm.of(route);
    const bool isSmooth = route.isSmooth(node);
    if (isSmooth) {
        const Edge other = Arm(route, node, opposite(side)).of(route);
        const Vec2 way =
            other.isCurve() ? unitOr(tip - edge.from, edge.direction(0)) : -other.direction(0);
        tip = edge.from + way * std::max(dot(tip - edge.from, way), kShortestTangent);
    }
    edge.out = tip;
    arm.set(route, edge);
    if (isSmooth) alignTangent(route, node, opposite(side));
    return route;
}

Vec2 snappedOffset(const Route& route, std::size_t node, Vec2 offset, double reach) {
    const Bend held = bendHeldBy(route, node).value_or(Bend{node, node});
    Vec2 best = offset;
    for (const Arm& arm :
         {Arm(route, held.first, Side::Before), Arm(route, held.last, Side::After)}) {
        if (!arm || !arm.of(route).isLine()) continue;
        const Vec2 way = arm.of(route).direction(0);
        const double aside = std::abs(cross(way, offset));
        if (aside < reach) best = way * dot(way, offset);
        reach = std::min(reach, aside);
    }
    return best;
}

}  // namespace hillhop::editing
