#pragma once

#include <functional>

#include "core/ground/ground.hpp"
#include "core/ground/paths/path_index.hpp"

namespace hillhop {

/// A scene's zones, indexed so that a query costs about the same among many.
class ZoneMap {
public:
    /// Throws an InputError for a zone that is open or has no length.
    explicit ZoneMap(const std::vector<Zone>& zones);

    /// As `Ground::outline`. A polyline's `path` is the index of its zone.
    [[nodiscard]] std::vector<Polyline> outline(const Rect& area, double pixel) const;
    /// The distance to the bounds of the nearest goal, if there is one.
    [[nodiscard]] std::optional<double> distanceToGoal(Vec2 point) const;

    /// The way of a point through one step.
    struct Way {
        std::function<Vec2(double share)> placeAt;
        double longest = 0;  ///< a bound on its speed, in px for the whole step
    };
    /// Visits each entry into a zone, in order, with its share of the step. A zone that is thinner
    /// than a quarter of a pixel can be missed.
    void forEachEntry(const Way& way,
                      const std::function<void(ZoneKind, double share)>& visit) const;

private:
    [[nodiscard]] bool contains(std::size_t zone, Vec2 point) const;
    /// The distance to the nearest outline, or `reach` if that is less.
    [[nodiscard]] double distanceToEdge(Vec2 point, double reach) const;
    /// Where `way` enters the zone, which it is outside at the start of `shares` and inside at the
    /// end.
    [[nodiscard]] double entryInto(std::size_t zone, const Way& way, Interval shares) const;

    std::vector<ZoneKind> kinds_;
    std::shared_ptr<const PathIndex> index_;
    std::vector<Rect> goals_;
};

/// The map that all copies of `zones` share, or null if there are none. Throws as ZoneMap does.
std::shared_ptr<const ZoneMap> zoneMapOf(const Zones& zones);

}  // namespace hillhop
