#include "core/ground/editing/ready_shapes.hpp"

namespace hillhop::editing {

namespace {

constexpr double kRampAngle = radians(35);
// In multiples of the shape's `size`.
constexpr double kRampRadius = 2.5;
constexpr double kRampLength = 1.8;
constexpr double kLipRadius = 0.3;
constexpr double kLead = 2.5;

Edge lineAhead(const Tangent& start, double size) {
    return Edge::line(start.at, start.at + size * start.direction);
}

Edge lineUpTo(const Tangent& end, double size) {
    return Edge::line(end.at - size * end.direction, end.at);
}

// The shapes run from left to right. They are built from quarter turns, since rounding disturbs the
// end tangents of a half turn far more.

Edges quarterTurnsUp(Tangent pose, double radius, int count) {
    Edges arcs;
    for (int i = 0; i < count; ++i) {
        arcs.push_back(Edge::arcBy(pose, radius, -kPi / 2));
        const Vec2 turned = -quarterTurn(pose.direction);
        pose = {pose.at + radius * (pose.direction + turned), turned};
        arcs.back().to = pose.at;
    }
    return arcs;
}

Edges loopAt(const Tangent& foot, double radius) {
    Edges arcs = quarterTurnsUp(foot, radius, 4);
    arcs.back().to = foot.at;
    return arcs;
}

Edge rampAt(const Tangent& foot, double size) {
    return Edge::arcBy(foot, kRampRadius * size, -kRampAngle);
}

/// A half circle between two rounded lips, or nothing if they leave it no room.
Edges halfPipeBetween(const Tangent& entry, const Tangent& exit, double lip) {
    const Vec2 first = entry.at + lip * quarterTurn(entry.direction);
    const Vec2 last = exit.at + lip * quarterTurn(exit.direction);
    const double radius = distance(first, last) / 2 - lip;
    const Vec2 across = unitOr(last - first, entry.direction);
    if (radius < lip || std::min(dot(across, entry.direction), dot(across, exit.direction)) < 0.1)
        return {};
    Edges arcs{Edge::arcTo(entry, first + lip * across)};
    append(arcs, quarterTurnsUp({arcs.back().to, quarterTurn(across)}, radius, 2));
    arcs.push_back(Edge::arcTo({arcs.back().to, -quarterTurn(across)}, exit.at));
    return arcs;
}

Insertion standingAlone(ReadyShape shape, const Tangent& foot, double size) {
    const Vec2 half = size * foot.direction;
    Edges edges{lineUpTo(foot, kLead * size)};
    switch (shape) {
        case ReadyShape::Loop:
            append(edges, loopAt(foot, size));
            edges.push_back(lineAhead(foot, kLead * size));
            break;
        case ReadyShape::Ramp: edges.push_back(rampAt(foot, size)); break;
        case ReadyShape::HalfPipe:
            edges = quarterTurnsUp({foot.at - half, quarterTurn(foot.direction)}, size, 2);
            break;
        case ReadyShape::Gap:
            return {{Route{{lineUpTo({foot.at - half, foot.direction}, kLead * size)}},
                     Route{{lineAhead({foot.at + half, foot.direction}, kLead * size)}}}};
    }
    return {{Route{edges}}};
}

/// Where a walk along a route ends.
struct Stop {
    Place place;
    Tangent pose;          ///< straight on from the end of a rail that is too short
    bool isAtEnd = false;  ///< of a rail
};

/// A route around a point of it, seen from left to right.
class Track {
public:
    Track(const Route& route, Place origin)
        : route_(route), origin_(origin), way_(route.pose(origin).direction.x < 0 ? -1 : 1) {}

    [[nodiscard]] bool isBackwards() const { return way_ < 0; }

    /// `ahead` is in px. A walk of no length that starts at an end stops there too.
    [[nodiscard]] Stop walk(double ahead) const {
        const bool isOnwards = std::signbit(ahead) == isBackwards();
        const double end = isOnwards ? 1 : 0;
        double left = std::abs(ahead);
        Place place = origin_;
        for (;;) {
            const double size = route_.edges[place.edge].size();
            const double room = size * std::abs(end - place.share);
            if (left < room) {
                place.share += (isOnwards ? left : -left) / size;
                return stopAt(place, 0, false);
            }
            left -= room;
            const std::optional<std::size_t> next =
                isOnwards ? route_.edgeAfter(place.edge + 1) : route_.edgeBefore(place.edge);
            if (!next) return stopAt({place.edge, end}, std::copysign(left, ahead), true);
            place = {*next, 1 - end};
        }
    }

private:
    [[nodiscard]] Stop stopAt(const Place& place, double further, bool isAtEnd) const {
        const Tangent pose = route_.pose(place);
        const Vec2 direction = way_ * pose.direction;
        return {place, {pose.at + further * direction, direction}, isAtEnd};
    }

    const Route& route_;
    Place origin_;
    double way_;
};

bool isLongerThan(const Route& route, double size) {
    return std::ranges::any_of(route.edges,
                               [&](const Edge& edge) { return (size -= edge.size()) < 0; });
}

/// The shape from `entry` to `exit`, with a straight lead-in or lead-out wherever the rail has
/// ended.
Edges shapeBetween(ReadyShape shape, const Stop& entry, const Stop& exit, double size) {
    Edges edges;
    if (shape == ReadyShape::Loop) {
        if (entry.isAtEnd) edges.push_back(lineUpTo(entry.pose, kLead * size));
        append(edges, loopAt(entry.pose, size));
        if (exit.isAtEnd) edges.push_back(lineAhead(exit.pose, kLead * size));
    } else if (shape == ReadyShape::Ramp) {
        edges.push_back(rampAt(entry.pose, size));
        if (!exit.isAtEnd) edges.push_back(Edge::line(edges.back().to, exit.pose.at));
    } else if (shape == ReadyShape::HalfPipe) {
        edges = halfPipeBetween(entry.pose, exit.pose, kLipRadius * size);
    }
    return edges;
}

/// `place`, or the smooth node or the end that is within `reach` of it.
Place snappedToNode(const Route& route, const Place& place, double reach) {
    const Edge& edge = route.edges[place.edge];
    const Place near{place.edge, std::round(place.share)};
    const std::size_t node = place.edge + (place.share < 0.5 ? 0 : 1);
    if (distance(edge.at(place.share), edge.at(near.share)) > reach) return place;
    if (route.isEnd(node) || route.isSmooth(node)) return near;
    // At a corner there is no one tangent.
    const double margin = std::min(0.5, reach / edge.size());
    return {place.edge, std::clamp(place.share, margin, 1 - margin)};
}

}  // namespace

Insertion insertionOf(const Drawing& drawing, ReadyShape shape, Vec2 point, double size,
                      double reach) {
    const std::optional<Spot> spot = drawing.spotNear(point, reach);
    if (!spot) return standingAlone(shape, {point, {1, 0}}, size);
    const Route& route = drawing.routes()[spot->route];
    const Track track(route, snappedToNode(route, spot->place, reach / 2));
    const double half = shape == ReadyShape::Gap        ? size
                        : shape == ReadyShape::HalfPipe ? (1 + kLipRadius) * size
                                                        : 0;
    // A ball cannot pass where a body's outline crosses itself, so a loop is placed against a body,
    // not spliced in.
    if (route.isClosed && (shape == ReadyShape::Loop || !isLongerThan(route, 4 * size)))
        return standingAlone(shape, track.walk(0).pose, size);

    const Stop entry = track.walk(-half);
    const Stop exit = track.walk(shape == ReadyShape::Ramp ? kRampLength * size : half);
    const Edges edges = shapeBetween(shape, entry, exit, size);
    if (edges.empty() && shape != ReadyShape::Gap)
        return standingAlone(shape, track.walk(0).pose, size);

    Insertion insertion{.cut = Insertion::Cut{spot->route, entry.place, exit.place}};
    if (track.isBackwards()) std::swap(insertion.cut->from, insertion.cut->to);
    if (!edges.empty()) insertion.pieces = {Route{track.isBackwards() ? reversed(edges) : edges}};
    return insertion;
}

Revision inserted(const Drawing& drawing, const Insertion& insertion) {
    if (!insertion.cut) return {.added = insertion.pieces};
    const auto& [index, from, to] = *insertion.cut;
    const Route& route = drawing.routes()[index];
    if (!insertion.pieces.empty())
        return Revision::of(index, route.spliced(from, to, insertion.pieces.front().edges));
    if (route.isClosed) return Revision::of(index, {route.between(to, from)});
    Revision revision = Revision::of(index, {route.between({}, from)});
    revision.replaced[index].push_back({route.between(to, route.end())});
    return revision;
}

}  // namespace hillhop::editing
