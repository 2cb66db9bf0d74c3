#include "core/hills/arcade/path_samples.hpp"

namespace hillhop::hills {

const PointRuns& PathSamples::detect(Vec2 centre, const Passage& passage, double travel,
                                     double neededSquared) {
    runs_.clear();
    detectedAt_ = centre;
    clearRadius_ = radius_;
    double reach = radius_;
    paths_.forEachClosestPoint(centre, reach, passage, [&](const ClosestPoint& closest) {
        clearRadius_ = std::min(clearRadius_, closest.distance);
        if (!paths_.faces(static_cast<std::size_t>(closest.segment), centre - closest.at)) return;
        runs_.add(runAround(closest, centre), travel);
        // Very rough ground has many closest points, so skip those too far to enter the full list.
        if (runs_.isFull()) reach = std::sqrt(runs_.all().back().nearestSquared);
    });
    wasNear_ = !runs_.empty();
    if (wasNear_ && runs_.all().front().nearestSquared > neededSquared) runs_.clear();
    return runs_;
}

CollisionPoints PathSamples::runAround(const ClosestPoint& closest, Vec2 centre) const {
    const PathIndex& index = paths_.index();
    const auto own = static_cast<std::size_t>(closest.segment);
    const double station = index.stationAt(own, closest.place);
    const CollisionPoints single{closest.at, closest.at, 1, square(closest.distance)};
    // A run that reaches over 2r from the closest point is useless as a chord.
    const Interval open =
        index.cornerless(own).within(Interval{station, station}.grown(2 * radius_));
    const double before = std::floor(station / paths_.spacing());
    CollisionPoints run{.nearestSquared = single.nearestSquared};
    for (const int way : {-1, 1}) {
        for (int step = std::max(0, way);; step += way) {
            const double next = (before + step) * paths_.spacing();
            if (!open.contains(next)) return single;
            const Vec2 sample = index.pointAt(next, own);
            if (!method::isCollisionPoint(sample, centre, radius_)) break;
            if (run.count++ == 0) run.a = run.b = sample;
            (way < 0 ? run.a : run.b) = sample;
        }
    }
    if (run.count < 2) return single;
    if (cross(run.b - run.a, centre - closest.at) > 0) std::swap(run.a, run.b);
    return dot(unitOr(run.b - run.a, {}), quarterTurn(centre - closest.at)) > closest.distance / 2
               ? run
               : single;
}

std::vector<Vec2> PathSamples::samplesIn(const Rect& area) {
    std::vector<Vec2> samples;
    const PathIndex& index = paths_.index();
    const double spacing = paths_.spacing();
    index.tree().forEachIn(area, [&](std::size_t own) {
        const Interval places = index.spans()[own].placesIn(area);
        const auto first = std::llround(std::ceil(index.stationAt(own, places.from) / spacing));
        for (auto i = first; static_cast<double>(i) * spacing < index.stationAt(own, places.to);
             ++i)
            samples.push_back(index.pointAt(static_cast<double>(i) * spacing, own));
    });
    return samples;
}

}  // namespace hillhop::hills
