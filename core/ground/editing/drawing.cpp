#include "core/ground/editing/drawing.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/ground/editing/moves.hpp"

namespace hillhop::editing {

namespace {

// Knobs are hidden in any square cell of the view that holds too many of them.
constexpr double kCellPixels = 64;
constexpr std::size_t kMostKnobsInCell = 8;
/// A shorter tangent would hide its node.
constexpr double kShortestTangentPixels = 9;

void appendSubpaths(Path& path, std::span<const Route> routes) {
    for (const auto& [edges, isClosed] : routes) {
        if (edges.empty()) continue;
        Subpath subpath{edges.front().from, {edges.begin(), edges.end()}, isClosed};
        if (isClosed) subpath.strokes.back().to = subpath.start;
        // A body's last line is left to its Z.
        if (isClosed && edges.back().isLine()) subpath.strokes.pop_back();
        if (!subpath.strokes.empty()) path.push_back(std::move(subpath));
    }
}

}  // namespace

Path pathThrough(std::span<const Route> routes) {
    Path path;
    appendSubpaths(path, routes);
    return path;
}

Revision Revision::of(std::size_t route, Route replacement) {
    Revision revision;
    revision.replaced[route].push_back(std::move(replacement));
    return revision;
}

std::vector<Route> Revision::newRoutes() const {
    std::vector<Route> routes = added;
    for (const auto& entry : surfaced)
        routes.insert(routes.end(), entry.first.begin(), entry.first.end());
    for (const auto& entry : replaced)
        routes.insert(routes.end(), entry.second.begin(), entry.second.end());
    std::erase_if(routes, [](const Route& route) { return route.edges.empty(); });
    return routes;
}

Drawing::Drawing(Paths paths) : paths_(std::move(paths)) {
    for (const GroundPath& path : paths_.items()) {
        for (const Subpath& subpath : path.shape.subpaths()) {
            Route route = Route::of(subpath);
            if (!route.edges.empty()) routes_.push_back(std::move(route));
        }
        routeEnds_.push_back(routes_.size());
    }
    buildIndex();
}

Drawing::Drawing(std::vector<Route> routes) : routes_(std::move(routes)) {
    buildIndex();
}

std::size_t Drawing::pathOf(std::size_t route) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(routeEnds_, route) -
                                    routeEnds_.begin());
}

void Drawing::buildIndex() {
    std::vector<Rect> boxes;
    for (std::size_t route = 0; route < routes_.size(); ++route) {
        for (std::size_t i = 0; i < routes_[route].edges.size(); ++i) {
            edges_.push_back({route, i});
            boxes.push_back(routes_[route].edges[i].bounds());
        }
        addKnobs(route);
    }
    edgeTree_ = BoxTree(boxes);
    boxes.clear();
    for (const Knob& knob : knobs_) boxes.push_back(Rect::around(knob.at, {}));
    knobTree_ = BoxTree(boxes);
}

void Drawing::addKnobs(std::size_t index) {
    const Route& route = routes_[index];
    std::size_t next = 0;
    const auto addNodesBefore = [&](std::size_t end, std::optional<Vec2> taken) {
        for (; next < end; ++next) {
            if (route.node(next) != taken)
                knobs_.push_back({index, next, Knob::Kind::Node, route.node(next)});
        }
    };
    for (const Bend& bend : bendsOf(route)) {
        addNodesBefore(bend.first + 1, {});
        const Vec2 middle = middleOf(route, bend);
        knobs_.push_back({index, bend.first, Knob::Kind::Size, middle});
        addNodesBefore(bend.last, middle);
    }
    addNodesBefore(route.nodeCount(), {});
}

void Drawing::addTangents(const Knob& node, double pixel, std::vector<Knob>& knobs) const {
    for (const auto& [side, kind] : {std::pair(Side::Before, Knob::Kind::TangentBefore),
                                     std::pair(Side::After, Knob::Kind::TangentAfter)}) {
        const std::optional<Vec2> tip = tangentOf(routes_[node.route], node.node, side);
        if (tip && distance(*tip, node.at) >= kShortestTangentPixels * pixel)
            knobs.push_back({node.route, node.node, kind, *tip});
    }
}

std::vector<Knob> Drawing::knobsIn(const Rect& area, double pixel) const {
    // The cells are fixed in the world, so that knobs do not flicker as the view moves.
    const double side = std::exp2(std::round(std::log2(kCellPixels * pixel)));
    const auto cellOf = [side](double at) { return std::llround(std::floor(at / side)); };
    const auto cellAt = [side](long long index) {
        return Interval{side * static_cast<double>(index), side * static_cast<double>(index + 1)};
    };
    const Rect searched{area.x.within(kPathRange), area.y.within(kPathRange)};
    std::vector<std::size_t> found;
    for (auto column = cellOf(searched.x.from); column <= cellOf(searched.x.to); ++column) {
        for (auto row = cellOf(searched.y.from); row <= cellOf(searched.y.to); ++row) {
            const Rect cell{cellAt(column), cellAt(row)};
            const std::size_t before = found.size();
            double limit = 0;
            knobTree_.search([&](const Rect& box) { return box.overlaps(cell) ? 0.0 : 1.0; }, limit,
                             [&](std::size_t knob) {
                                 found.push_back(knob);
                                 if (found.size() - before > kMostKnobsInCell) limit = -1;
                             });
            if (limit < 0) found.resize(before);
        }
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    std::vector<Knob> knobs;
    for (const std::size_t index : found) {
        if (!area.contains(knobs_[index].at)) continue;
        knobs.push_back(knobs_[index]);
        if (knobs_[index].kind == Knob::Kind::Node) addTangents(knobs_[index], pixel, knobs);
    }
    return knobs;
}

std::optional<Knob> Drawing::knobNearest(std::size_t route, Knob::Kind kind, Vec2 point) const {
    std::optional<Knob> best;
    for (auto knob = std::ranges::lower_bound(knobs_, route, {}, &Knob::route);
         knob != knobs_.end() && knob->route == route; ++knob) {
        if (knob->kind == kind && (!best || distance(knob->at, point) < distance(best->at, point)))
            best = *knob;
    }
    return best;
}

std::optional<Knob> Drawing::endNear(Vec2 point, double reach,
                                     const std::optional<Knob>& except) const {
    std::optional<Knob> best;
    double limit = square(reach);
    knobTree_.search([point](const Rect& box) { return squaredDistance(box, point); }, limit,
                     [&](std::size_t index) {
                         const Knob& knob = knobs_[index];
                         if (knob.kind != Knob::Kind::Node || knob == except ||
                             !routes_[knob.route].isEnd(knob.node))
                             return;
                         best = knob;
                         limit = lengthSquared(knob.at - point);
                     });
    return best;
}

std::optional<Spot> Drawing::spotNear(Vec2 point, double reach) const {
    std::optional<Spot> best;
    double limit = square(reach);
    edgeTree_.search([point](const Rect& box) { return squaredDistance(box, point); }, limit,
                     [&](std::size_t index) {
                         const auto [route, number] = edges_[index];
                         const Edge& edge = routes_[route].edges[number];
                         const double share = edge.shareNearest(point);
                         const double away = lengthSquared(edge.at(share) - point);
                         if (away <= limit) best = Spot{route, {number, share}};
                         limit = std::min(limit, away);
                     });
    return best;
}

Paths Drawing::revised(const Revision& revision) const {
    const auto& replaced = revision.replaced;
    const auto isChange = [this](const auto& entry) {
        return entry.second.size() != 1 || entry.second.front() != routes_[entry.first];
    };
    std::vector<GroundPath> paths;
    for (std::size_t i = 0; i < paths_.size(); ++i) {
        const std::size_t first = i == 0 ? 0 : routeEnds_[i - 1];
        const std::size_t end = routeEnds_[i];
        if (std::none_of(replaced.lower_bound(first), replaced.lower_bound(end), isChange)) {
            paths.push_back(paths_.items()[i]);
            continue;
        }
        Path path;
        for (std::size_t route = first; route < end; ++route)
            appendSubpaths(path, replaced.contains(route) ? std::span(replaced.at(route))
                                                          : std::span(routes_).subspan(route, 1));
        if (!path.empty())
            paths.push_back({SharedPath(std::move(path)), paths_.items()[i].surface});
    }
    Path added = pathThrough(revision.added);
    if (!added.empty()) paths.push_back({SharedPath(std::move(added))});
    for (const auto& [routes, surface] : revision.surfaced)
        paths.push_back({SharedPath(pathThrough(routes)), surface});
    return Paths(std::move(paths));
}

}  // namespace hillhop::editing
