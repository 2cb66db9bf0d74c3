#include "core/ground/zone_map.hpp"

#include <algorithm>
#include <array>

#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/ground/paths/path_ground.hpp"

namespace hillhop {
namespace {

Paths shapesOf(const std::vector<Zone>& zones) {
    std::vector<GroundPath> shapes;
    shapes.reserve(zones.size());
    for (const Zone& zone : zones) shapes.push_back({zone.shape});
    return Paths(std::move(shapes));
}

}  // namespace

ZoneMap::ZoneMap(const std::vector<Zone>& zones)
    : index_(std::make_shared<const PathIndex>(shapesOf(zones), "zones")) {
    const auto refuse = [&](std::size_t zone) {
        const std::string& name = zones[zone].name;
        throw InputError("zones." + std::to_string(zone),
                         name.empty()
                             ? Text::tr("a zone must be a closed path, which ends with Z")
                             : Text::tr("the zone \"%1\" must be a closed path, which ends with Z")
                                   .arg(excerpt(name)));
    };
    for (const Zone& zone : zones) kinds_.push_back(zone.kind);
    std::vector<bool> hasShape(zones.size());
    for (const Chain& chain : index_->chains()) {
        if (!chain.isClosed) refuse(chain.path);
        hasShape[chain.path] = true;
        if (zones[chain.path].kind == ZoneKind::Goal) goals_.push_back(chain.bounds);
    }
    if (const auto empty = std::find(hasShape.begin(), hasShape.end(), false);
        empty != hasShape.end())
        refuse(static_cast<std::size_t>(empty - hasShape.begin()));
}

std::vector<Polyline> ZoneMap::outline(const Rect& area, double pixel) const {
    return PathGround(index_, 1, 1).outline(area, pixel);
}

std::optional<double> ZoneMap::distanceToGoal(Vec2 point) const {
    if (goals_.empty()) return std::nullopt;
    double least = kInfinity;
    for (const Rect& goal : goals_) least = std::min(least, squaredDistance(goal, point));
    return std::sqrt(least);
}

bool ZoneMap::contains(std::size_t zone, Vec2 point) const {
    return index_->contains(point, [zone](const Chain& chain) { return chain.path == zone; });
}

double ZoneMap::distanceToEdge(Vec2 point, double reach) const {
    index_->forEachClosestPoint(point, reach,
                                [&](const PathPoint& edge) { reach = edge.distance; });
    return reach;
}

double ZoneMap::entryInto(std::size_t zone, const Way& way, Interval shares) const {
    while (shares.size() > 1e-12)
        (contains(zone, way.placeAt(shares.middle())) ? shares.to : shares.from) = shares.middle();
    return shares.to;
}

/// Sphere tracing: no edge is crossed in less time than it takes to reach the nearest.
void ZoneMap::forEachEntry(const Way& way,
                           const std::function<void(ZoneKind, double)>& visit) const {
    constexpr double kMostMoves = 4096;
    const double shortest = std::max(0.25, way.longest / kMostMoves);
    Vec2 from = way.placeAt(0);
    for (double share = 0; share < 1 && way.longest > 0;) {
        const double left = (1 - share) * way.longest;
        const double clear = distanceToEdge(from, 2 * left);
        if (clear > left) return;
        const Interval shares{share,
                              std::min(1.0, share + std::max(clear, shortest) / way.longest)};
        const Vec2 to = way.placeAt(shares.to);

        std::array entries{std::pair(kInfinity, ZoneKind::Goal),
                           std::pair(kInfinity, ZoneKind::Hazard)};
        index_->forEachClosestPoint(to, 2 * shortest, [&](const PathPoint& edge) {
            const std::size_t zone = index_->chainOf(edge.span).path;
            if (!contains(zone, to) || contains(zone, from)) return;
            double& first = entries.at(static_cast<std::size_t>(kinds_[zone])).first;
            first = std::min(first, entryInto(zone, way, shares));
        });
        std::ranges::sort(entries);
        for (const auto& [at, kind] : entries) {
            if (at < kInfinity) visit(kind, at);
        }
        share = shares.to;
        from = to;
    }
}

std::shared_ptr<const ZoneMap> zoneMapOf(const Zones& zones) {
    return zones.get().empty() ? nullptr : zones.derived<ZoneMap>(zones.get());
}

}  // namespace hillhop
