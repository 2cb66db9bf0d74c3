#pragma once

#include <memory>
#include <optional>

#include <boost/iterator/indirect_iterator.hpp>

#include "core/params/texts.hpp"
#include "core/terrain/paths/section.hpp"

namespace hillhop {

/// Consecutive spans, which may lie in several sections.
class SpanList {
public:
    explicit SpanList(std::span<const TracedSpan* const> spans) : spans_(spans) {}

    [[nodiscard]] const TracedSpan& operator[](std::size_t index) const { return *spans_[index]; }
    [[nodiscard]] std::size_t size() const { return spans_.size(); }
    [[nodiscard]] bool empty() const { return spans_.empty(); }
    [[nodiscard]] auto begin() const { return boost::make_indirect_iterator(spans_.data()); }
    [[nodiscard]] auto end() const { return boost::make_indirect_iterator(spans_.data() + size()); }

private:
    std::span<const TracedSpan* const> spans_;
};

/// The spans of one subpath.
struct Chain {
    std::size_t first = 0;
    std::size_t end = 0;
    std::size_t path = 0;
    bool isClosed = false;
    Rect bounds{};
    std::size_t firstSection = 0;
    std::size_t endSection = 0;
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

/// Two spans of an open subpath that touch, and are not neighbours.
using Touch = std::pair<std::size_t, std::size_t>;

/// The geometry of a list of paths, indexed so that a query costs about the same among many.
///
/// A station is a distance along all the paths. It names a point of one strand, even where another
/// passes through it.
class PathIndex {
public:
    /// Throws an InputError that names the path, by its place in the list, and the mistake. Pieces
    /// of text that `former` has too are not traced or searched again; the result is the same.
    explicit PathIndex(Texts data, const PathIndex* former = nullptr);
    /// The same index if it is still in use, or else one made with the latest as its former.
    static std::shared_ptr<const PathIndex> shared(const Texts& data);

    [[nodiscard]] SpanList spans() const { return SpanList(spans_); }
    /// Those that have spans, in order.
    [[nodiscard]] const std::vector<const Section*>& sections() const { return sections_; }
    [[nodiscard]] const std::vector<Chain>& chains() const { return chains_; }
    [[nodiscard]] const std::vector<Crossing>& crossings() const { return crossings_; }
    [[nodiscard]] const BoxTree& tree() const { return tree_; }
    [[nodiscard]] Rect bounds() const { return tree_.bounds(); }

    [[nodiscard]] const Chain& chainOf(std::size_t span) const {
        return chains_[placings_[span].chain];
    }
    [[nodiscard]] double stationAt(std::size_t span, double place) const {
        return placings_[span].station + place * spans_[span]->size;
    }
    /// The stations around a span that have no sharp corner or end between them.
    [[nodiscard]] Interval cornerless(std::size_t span) const {
        return cornerless_[placings_[span].cornerless];
    }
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
        const TracedSpan& span = *spans_[index];
        const auto offer = [&](double place, bool isCorner) {
            const Vec2 at = span.at(place);
            const double apart = distance(at, centre);
            if (apart <= reach) visit(PathFoot{at, apart, index, place, isCorner});
        };
        const double atStart = dot(span.from - centre, span.leaving);
        const double atEnd = dot(span.to - centre, span.arriving);
        if (atStart >= 0) {
            const std::optional<std::size_t> before = neighbour(index, -1);
            if (!before || dot(span.from - centre, spans_[*before]->arriving) < 0) offer(0, true);
        }
        for (const double place : span.feet(centre, atStart, atEnd)) offer(place, false);
        if (atEnd < 0 && !neighbour(index, 1)) offer(1, true);
    }

    /// Whether `point` is in a body. Within one path even-odd holds, and separate paths add up.
    [[nodiscard]] bool contains(Vec2 point) const;
    /// The least y of any path at `x`, or infinity.
    [[nodiscard]] double topAt(double x) const;

private:
    /// What an edit before a span can change about it.
    struct Placing {
        double station = 0;
        std::uint32_t chain = 0;
        std::uint32_t cornerless = 0;
    };

    [[nodiscard]] std::size_t spanAt(double station) const;
    void tracePieces(const PathIndex* former);
    void layOut();
    /// Appends a section to the last chain, and returns the station at which it ends.
    double place(const Section& section, double station);
    void buildTree();
    void findTouches(const PathIndex* former);

    Texts data_;
    std::vector<std::vector<std::shared_ptr<const TracedPiece>>> pieces_;  ///< as in `data_`
    std::vector<const Section*> sections_;
    std::vector<const TracedSpan*> spans_;
    std::vector<Placing> placings_;
    std::vector<Interval> cornerless_;
    std::vector<Chain> chains_;
    BoxTree tree_;
    std::vector<Touch> touches_;
    std::size_t comparisons_ = 0;  ///< no fewer than a search for them all takes
    std::vector<Crossing> crossings_;
    bool hasBodies_ = false;
};

}  // namespace hillhop
