#include "core/terrain/paths/editing/knob_edits.hpp"

#include "core/terrain/paths/editing/moves.hpp"
#include "core/terrain/paths/editing/nodes.hpp"

namespace hillhop::editing {

namespace {

Side sideOf(const Knob& tangent) {
    return tangent.kind == Knob::Kind::TangentBefore ? Side::Before : Side::After;
}

std::optional<Revision> joinedEnds(const Drawing& drawing, const Knob& end, const Knob& other) {
    Route route{leadingTo(drawing, end)};
    if (bendHeldBy(route, route.edges.size())) return std::nullopt;
    route = withNodeMoved(route, route.edges.size(), other.at - end.at);
    if (other.route == end.route) {
        route = closed(route);
        return route.isClosed ? std::optional(Revision::of(end.route, route)) : std::nullopt;
    }
    append(route.edges, reversed(leadingTo(drawing, other)));
    Revision revision = Revision::of(end.route, std::move(route));
    revision.replaced[other.route] = {};
    return revision;
}

Splice wholeOf(const Drawing& drawing, std::size_t index) {
    const Route& route = drawing.routes()[index];
    return {index, 0, route.edges.size(), route};
}

/// A copy of all the edges that a drag at `node`, or of the edge after it, can read or change. The
/// drag does to it what it would do to the whole route.
Splice excerptAround(const Drawing& drawing, std::size_t index, std::size_t node) {
    constexpr std::size_t kNeighbours = 4;
    const Route& route = drawing.routes()[index];
    const std::span<const Edge> edges = route.edges;
    std::size_t first = node;
    std::size_t end = node;
    const auto widen = [&](std::size_t margin) {
        first -= std::min(first, margin);
        end = std::min(end + margin, edges.size());
    };
    widen(kNeighbours);
    if (std::ranges::any_of(edges.subspan(first, end - first), &Edge::isArc)) {
        while (first > 0 && edges[first].isArc() && route.isSmooth(first)) --first;
        while (end < edges.size() && edges[end - 1].isArc() && route.isSmooth(end)) ++end;
        widen(kNeighbours + (route.isClosed ? 0 : kMostNodesPassed));
    }
    const auto kept = edges.subspan(first, end - first);
    Splice excerpt{index, first, kept.size(), {{kept.begin(), kept.end()}, route.isClosed}};
    // A body's edges go on past its start, and a loop may slide anywhere along its track.
    const bool wraps = route.isClosed && (first == 0 || end == edges.size());
    const bool slides = std::ranges::any_of(bendsOf(excerpt.part), [&](const Bend& bend) {
        return bend.isLoop && first + bend.first <= node + 1 && node <= first + bend.last;
    });
    return wraps || slides ? wholeOf(drawing, index) : excerpt;
}

}  // namespace

Route withKnobDragged(Route route, const Knob& knob, Vec2 offset, double reach) {
    if (knob.kind == Knob::Kind::Whole) return translated(std::move(route), offset);
    if (knob.isTangent())
        return withTangentAt(std::move(route), knob.node, sideOf(knob), knob.at + offset);
    if (knob.kind == Knob::Kind::Size) {
        const Bend bend = bendWithEdge(route, knob.node).value();
        return withBendResized(std::move(route), bend, offset);
    }
    offset = snappedOffset(route, knob.node, offset, reach / 2);
    return withNodeMoved(std::move(route), knob.node, offset);
}

Route withPlaceDragged(Route route, const Place& place, Vec2 offset, double reach) {
    if (const std::optional<Bend> bend = bendWithEdge(route, place.edge)) {
        if (!bend->isLoop)
            offset = snappedOffset(route, route.isSmooth(bend->first) ? bend->first : bend->last,
                                   offset, reach / 2);
        return withBendMoved(std::move(route), *bend, offset);
    }
    route.edges[place.edge] = route.edges[place.edge].asCurve();
    return withNodeMoved(withNodeAt(std::move(route), place), place.edge + 1, offset);
}

Revision dragged(const Drawing& drawing, const Knob& knob, Vec2 offset, double reach) {
    if (offset == Vec2()) return {};
    if (knob.kind == Knob::Kind::Node && drawing.routes()[knob.route].isEnd(knob.node) &&
        reach > 0) {
        const std::optional<Knob> other = drawing.endNear(knob.at + offset, reach, knob);
        if (auto joined = other ? joinedEnds(drawing, knob, *other) : std::nullopt) return *joined;
    }
    Splice splice = knob.kind == Knob::Kind::Whole ? wholeOf(drawing, knob.route)
                                                   : excerptAround(drawing, knob.route, knob.node);
    Knob own = knob;
    own.node -= splice.first;
    splice.part = withKnobDragged(std::move(splice.part), own, offset, reach);
    return {.splice = std::move(splice)};
}

Revision dragged(const Drawing& drawing, const Spot& spot, Vec2 offset, double reach) {
    if (offset == Vec2()) return {};
    Splice splice = excerptAround(drawing, spot.route, spot.place.edge);
    const Place own{spot.place.edge - splice.first, spot.place.share};
    splice.part = withPlaceDragged(std::move(splice.part), own, offset, reach);
    return {.splice = std::move(splice)};
}

std::optional<Vec2> tipOf(const Route& route, const Knob& tangent) {
    return tangent.node < route.nodeCount() ? tangentOf(route, tangent.node, sideOf(tangent))
                                            : std::nullopt;
}

Revision erased(const Drawing& drawing, const Knob& knob) {
    const Route& route = drawing.routes()[knob.route];
    if (knob.kind == Knob::Kind::Whole) return Revision::of(knob.route, {});
    if (knob.isTangent())
        return Revision::of(knob.route,
                            withTangentAt(route, knob.node, sideOf(knob), route.node(knob.node)));
    if (knob.kind == Knob::Kind::Size)
        return Revision::of(knob.route, withoutBend(route, bendWithEdge(route, knob.node).value()));
    // What is left of a loop without one of its nodes is of no use.
    const std::optional<Bend> bend = bendHeldBy(route, knob.node);
    return Revision::of(knob.route, bend && bend->isLoop ? withoutBend(route, *bend)
                                                         : withoutNode(route, knob.node));
}

Edges leadingTo(const Drawing& drawing, const Knob& end) {
    const Edges& edges = drawing.routes()[end.route].edges;
    return end.node == 0 ? reversed(edges) : edges;
}

}  // namespace hillhop::editing
