#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/ground/paths/box_tree.hpp"
#include "core/ground/paths/coating.hpp"
#include "core/params/paths.hpp"

namespace hillhop {

/// The spans of one subpath.
struct Chain {
    std::size_t first = 0;
    std::size_t end = 0;
    std::size_t path = 0;
    bool isClosed = false;
    SurfaceNumber surface = 0;  ///< of its path; its spans may be coated with others
    /// The first of the chains with this surface that are joined to it, through any others.
    std::size_t firstJoined = 0;
    Rect bounds{};
};

/// A point of a path that is nearer to some centre than the path on either side of it.
struct PathPoint {
    Vec2 at{};
    double distance = 0;
    std::size_t span = 0;
    double place = 0;
    bool isCorner = false;  ///< or the end of a rail
};

/// Where an open subpath comes back to cross or touch itself, as two stations in order.
struct Crossing {
    double first = 0;
    double second = 0;
};

/// The geometry of a list of paths, indexed so that a query costs about the same among many.
///
/// A station is a distance along all the paths. It names a point of one strand, even where another
/// passes through it.
class PathIndex {
public:
    /// Throws an InputError that names the path, by its place in the list, and the mistake.
    explicit PathIndex(const Paths& paths, std::string_view key = "terrain.paths");

    /// The name of each surface, in the order of their numbers.
    [[nodiscard]] const std::vector<std::string>& surfaceNames() const { return surfaceNames_; }
    [[nodiscard]] const std::vector<TracedSpan>& spans() const { return spans_; }
    [[nodiscard]] const std::vector<Chain>& chains() const { return chains_; }
    [[nodiscard]] const std::vector<Crossing>& crossings() const { return crossings_; }
    [[nodiscard]] const BoxTree& tree() const { return tree_; }
    [[nodiscard]] Rect bounds() const { return tree_.bounds(); }

    [[nodiscard]] const Chain& chainOf(std::size_t span) const {
        return chains_[placings_[span].chain];
    }
    [[nodiscard]] double stationAt(std::size_t span, double place) const {
        return placings_[span].station + place * spans_[span].size;
    }
    /// The stations around a span that have no sharp corner or end between them.
    [[nodiscard]] Interval cornerless(std::size_t span) const {
        return cornerless_[placings_[span].cornerless];
    }
    /// The span that follows this one in its subpath, or with a `way` of −1 comes before it.
    [[nodiscard]] std::optional<std::size_t> neighbour(std::size_t span, int way) const;
    /// The range of stations of the whole subpath that `station` is on.
    [[nodiscard]] Interval stationsAround(double station) const;
    /// The point at `station`. The lookup is quick if the station is on the span `likely`.
    [[nodiscard]] Vec2 pointAt(double station, std::size_t likely = 0) const;

    /// Visits the closest points of `centre` that are within `reach`, which `visit` may lower.
    template <class Visit>
    void forEachClosestPoint(Vec2 centre, const double& reach, const Visit& visit) const {
        double limit = square(reach);
        tree_.search([centre](const Rect& box) { return squaredDistance(box, centre); }, limit,
                     [&](std::size_t span) {
                         forEachClosestPointOn(span, centre, reach, visit);
                         limit = square(reach);
                     });
    }

    /// The same, on one span. A corner belongs to the span that leaves it.
    template <class Visit>
    void forEachClosestPointOn(std::size_t index, Vec2 centre, const double& reach,
                               const Visit& visit) const {
        const TracedSpan& span = spans_[index];
        const auto offer = [&](double place, bool isCorner) {
            const Vec2 at = span.at(place);
            const double apart = distance(at, centre);
            if (apart <= reach) visit(PathPoint{at, apart, index, place, isCorner});
        };
        const double atStart = dot(span.from - centre, span.leaving);
        const double atEnd = dot(span.to - centre, span.arriving);
        if (atStart >= 0) {
            const std::optional<std::size_t> before = neighbour(index, -1);
            if (!before || dot(span.from - centre, spans_[*before].arriving) < 0) offer(0, true);
        }
        for (const double place : span.closestPlaces(centre, atStart, atEnd)) offer(place, false);
        if (atEnd < 0 && !neighbour(index, 1)) offer(1, true);
    }

    /// Whether `point` is in a body. The even-odd rule applies within a path, and separate paths
    /// form a union.
    [[nodiscard]] bool contains(Vec2 point) const {
        return contains(point, [](const Chain& /*chain*/) { return true; });
    }
    /// The same, among the chains that `counts` accepts.
    template <class Counts>
    [[nodiscard]] bool contains(Vec2 point, const Counts& counts) const {
        if (!hasBodies_ || !bounds().contains(point)) return false;
        // Each path flips bits of its own, which are left set if a ray upwards crosses it an odd
        // number of times.
        std::uint64_t odd = 0;
        tree_.forEachIn({{point.x, point.x}, {-kInfinity, point.y}}, [&](std::size_t span) {
            if (counts(chainOf(span))) odd ^= bitsIfAbove(span, point);
        });
        return odd != 0;
    }
    /// The least y of any path at `x`, or infinity.
    [[nodiscard]] double topAt(double x) const;

private:
    /// Where a span is among the others.
    struct Placing {
        double station = 0;
        std::uint32_t chain = 0;
        std::uint32_t cornerless = 0;
    };

    [[nodiscard]] std::size_t spanAt(double station) const;
    /// The bits of the span's path, if it is of a body and straight above `point`, or else 0.
    [[nodiscard]] std::uint64_t bitsIfAbove(std::size_t index, Vec2 point) const;
    SurfaceNumber numberOf(const std::string& surface);
    void addChain(const TracedSubpath& subpath);
    void joinChains();

    std::vector<std::string> surfaceNames_;
    std::vector<TracedSpan> spans_;
    std::vector<Placing> placings_;
    std::vector<Interval> cornerless_;
    std::vector<Chain> chains_;
    BoxTree tree_;
    std::vector<Crossing> crossings_;
    bool hasBodies_ = false;
};

}  // namespace hillhop
