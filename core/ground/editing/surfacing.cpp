#include "core/ground/editing/surfacing.hpp"

#include "core/ground/paths/path_index.hpp"

namespace hillhop::editing {
namespace {

bool crossesItself(const Route& route) {
    return !PathIndex(Paths({{SharedPath(pathThrough(std::span(&route, 1)))}})).crossings().empty();
}

}  // namespace

Stretch Stretch::whole(const Drawing& drawing, std::size_t route) {
    return {route, 0, drawing.routes()[route].edges.size()};
}

Stretch Stretch::between(const Drawing& drawing, std::size_t route, std::size_t one,
                         std::size_t other) {
    const auto [first, last] = std::minmax(one, other);
    const std::size_t all = drawing.routes()[route].edges.size();
    const bool wraps = drawing.routes()[route].isClosed && 2 * (last - first) > all;
    return wraps ? Stretch{route, last, all - (last - first)} : Stretch{route, first, last - first};
}

Edges Stretch::edgesIn(const Drawing& drawing) const {
    const Edges& all = drawing.routes()[route].edges;
    Edges part;
    for (std::size_t i = 0; i < edges; ++i) part.push_back(all[(first + i) % all.size()]);
    return part;
}

Revision surfaced(const Drawing& drawing, const Stretch& stretch, const std::string& surface) {
    const Route& route = drawing.routes()[stretch.route];
    Revision revision;
    std::vector<Route> routes;
    if (stretch.edges == route.edges.size()) {
        // The bodies of one path cut holes in each other, so they stay together.
        for (std::size_t other = 0; other < drawing.routes().size(); ++other) {
            const bool isTied = route.isClosed && drawing.routes()[other].isClosed &&
                                drawing.pathOf(other) == drawing.pathOf(stretch.route);
            if (other != stretch.route && !isTied) continue;
            revision.replaced[other] = {};
            routes.push_back(drawing.routes()[other]);
        }
    } else {
        routes.push_back({stretch.edgesIn(drawing)});
        const std::size_t end = stretch.first + stretch.edges;
        if (!route.isClosed && !crossesItself(route))
            revision.replaced[stretch.route] = {
                {Stretch{stretch.route, 0, stretch.first}.edgesIn(drawing)},
                {Stretch{stretch.route, end, route.edges.size() - end}.edgesIn(drawing)}};
        if (revision.replaced.empty() && surface.empty()) return revision;
    }
    revision.surfaced.emplace_back(std::move(routes), surface);
    return revision;
}

}  // namespace hillhop::editing
