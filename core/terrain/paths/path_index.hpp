#pragma once

#include <memory>
#include <optional>

#include "core/params/texts.hpp"
#include "core/terrain/paths/box_tree.hpp"
#include "core/terrain/paths/span.hpp"

namespace hillhop {

/// A span in its subpath.
struct PlacedSpan : Span {
    std::uint32_t subpath = 0;
    /// How far along all the paths it starts. A station names a point of one strand, even where
    /// another passes through it.
    double station = 0;
    // The unit tangents at its ends.
    Vec2 leaving{};
    Vec2 arriving{};
    Interval cornerless{};  ///< the stations around it with no sharp corner or end between them

    [[nodiscard]] double stationAt(double place) const { return station + place * size; }
};

/// The spans of one subpath.
struct Chain {
    std::size_t first = 0;
    std::size_t end = 0;
    std::size_t path = 0;
    bool isClosed = false;
    Rect bounds{};
};

/// A point of a path that is nearer to some centre than the path on either side of it.
struct PathFoot {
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
class PathIndex {
public:
    /// Throws an InputError that names the path, by its place in the list, and the mistake.
    explicit PathIndex(Texts data);
    /// Paths are slow to index, so this hands out the same index while it is still in use.
    static std::shared_ptr<const PathIndex> shared(const Texts& data);

    [[nodiscard]] const std::vector<PlacedSpan>& spans() const { return spans_; }
    [[nodiscard]] const std::vector<Chain>& chains() const { return chains_; }
    [[nodiscard]] const std::vector<Crossing>& crossings() const { return crossings_; }
    [[nodiscard]] const BoxTree& tree() const { return tree_; }
    [[nodiscard]] Rect bounds() const { return tree_.bounds(); }

    /// The span that follows this one in its subpath, or with a `way` of −1 comes before it.
    [[nodiscard]] std::optional<std::size_t> neighbour(std::size_t span, int way) const;
    /// Those of the whole subpath that `station` is on.
    [[nodiscard]] Interval stationsAround(double station) const;
    /// It is quick if the station is on the span `likely`.
    [[nodiscard]] Vec2 pointAt(double station, std::size_t likely = 0) const;

    /// Visits the feet of `centre` that are within `reach`, which `visit` may lower.
    template <class Visit>
    void forEachFoot(Vec2 centre, const double& reach, const Visit& visit) const {
        double limit = square(reach);
        tree_.search([centre](const Rect& box) { return squaredDistance(box, centre); }, limit,
                     [&](std::size_t span) {
                         forEachFootOn(span, centre, reach, visit);
                         limit = square(reach);
                     });
    }

    /// The same, on one span. A corner belongs to the span that leaves it.
    template <class Visit>
    void forEachFootOn(std::size_t index, Vec2 centre, const double& reach,
                       const Visit& visit) const {
        const PlacedSpan& span = spans_[index];
        const auto offer = [&](double place, bool isCorner) {
            const Vec2 at = span.at(place);
            const double apart = distance(at, centre);
            if (apart <= reach) visit(PathFoot{at, apart, index, place, isCorner});
        };
        const double atStart = dot(span.from - centre, span.leaving);
        const double atEnd = dot(span.to - centre, span.arriving);
        if (atStart >= 0) {
            const std::optional<std::size_t> before = neighbour(index, -1);
            if (!before || dot(span.from - centre, spans_[*before].arriving) < 0) offer(0, true);
        }
        for (const double place : span.feet(centre, atStart, atEnd)) offer(place, false);
        if (atEnd < 0 && !neighbour(index, 1)) offer(1, true);
    }

    /// Whether `point` is in a body. Within one path even-odd holds, and separate paths add up.
    [[nodiscard]] bool contains(Vec2 point) const;
    /// The least y of any path at `x`, or infinity.
    [[nodiscard]] double topAt(double x) const;

private:
    [[nodiscard]] const PlacedSpan& spanAt(double station) const;
    /// Returns how many strokes it has.
    std::size_t addPath(std::size_t path, std::size_t mostStrokes);

    Texts data_;
    std::vector<PlacedSpan> spans_;
    std::vector<Chain> chains_;
    BoxTree tree_;
    std::vector<Crossing> crossings_;
    bool hasBodies_ = false;
};

}  // namespace hillhop
