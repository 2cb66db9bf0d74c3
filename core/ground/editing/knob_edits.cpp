#include "core/ground/editing/knob_edits.hpp"

#include "core/ground/editing/moves.hpp"
#include "core/ground/editing/nodes.hpp"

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

}  // namespace

Revision dragged(const Drawing& drawing, const Knob& knob, Vec2 offset, double reach) {
    if (offset == Vec2()) return {};
    if (knob.kind == Knob::Kind::Node && drawing.routes()[knob.route].isEnd(knob.node) &&
        reach > 0) {
        const std::optional<Knob> other = drawing.endNear(knob.at + offset, reach, knob);
        if (auto joined = other ? joinedEnds(drawing, knob, *other) : std::nullopt) return *joined;
    }
    return Revision::of(knob.route,
                        withKnobDragged(drawing.routes()[knob.route], knob, offset, reach));
}

Revision dragged(const Drawing& drawing, const Spot& spot, Vec2 offset, double reach) {
    if (offset == Vec2()) return {};
    return Revision::of(spot.route,
                        withPlaceDragged(drawing.routes()[spot.route], spot.place, offset, reach));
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
