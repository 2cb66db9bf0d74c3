#include <set>

#include "core/adapters/box2d/facets.hpp"
#include "core/ground/paths/path_ground.hpp"

namespace hillhop::box2d {

namespace {

/// Each side of a facet is a one-sided edge, added as the ball comes near it. Its ghost vertices
/// point along whatever path the ball would go on to, so that shapes which abut have no seam.
class PathFacets final : public Facets {
public:
    PathFacets(Box2dWorld& world, const PathGround& ground, const Body& ball, double radius)
        : world_(world),
          ground_(ground),
          passage_(ball.passage),
          radius_(radius),
          limits_(Rect::around(ball.centre, Vec2(kWorldReach * radius))) {
        addAround(ball.centre);
    }

    bool reach(Vec2 centre) override {
        if (!limits_.contains(centre)) return false;
        if (!covered_.contains(centre)) addAround(centre);
        return true;
    }

private:
    /// One side of a facet: the span, the facet's number along it, and whether it runs back.
    using Side = std::tuple<std::size_t, std::int64_t, bool>;

    /// Facets lie on a fixed grid along each span, so they are the same whenever they are built.
    [[nodiscard]] double facetsOn(const Span& span) const {
        constexpr double kLongestLine = 16;  // radii
        // Part of a line may have to be left out, where the ball passes beside it.
        if (span.kind == Span::Kind::Line && !passage_.passesAny())
            return std::ceil(span.size / (kLongestLine * radius_));
        return std::max<double>(std::ceil(span.size / widestFacet(ground_.spacing(), radius_)),
                                span.chordsFor(radius_ / 20));
    }

    void addAround(Vec2 centre) {
        covered_ = Rect::around(centre, Vec2(radius_ / 4));
        const Rect area = covered_.grown(2.1 * radius_);
        ground_.index().tree().forEachIn(area, [&](std::size_t index) {
            const Span& span = ground_.index().spans()[index];
            const Interval places = span.placesIn(area);
            const double count = facetsOn(span);
            for (auto i = std::llround(std::floor(places.from * count));
                 static_cast<double>(i) < places.to * count; ++i) {
                const Interval facet{static_cast<double>(i) / count,
                                     static_cast<double>(i + 1) / count};
                addSide({index, i, false}, facet);
                addSide({index, i, true}, {facet.to, facet.from});
            }
        });
    }

    void addSide(const Side& side, Interval places) {
        if (known_.contains(side)) return;
        const std::size_t index = std::get<0>(side);
        const Span& span = ground_.index().spans()[index];
        const Vec2 from = span.at(places.from);
        const Vec2 to = span.at(places.to);
        // Skip a side that faces away from the ball, unless the ball can reach it round the span's
        // end.
        const bool isAtEnd =
            std::min(places.from, places.to) == 0 || std::max(places.from, places.to) == 1;
        if (!isAtEnd && cross(unitOr(to - from, {}), covered_.centre() - from) > radius_ / 2)
            return;
        known_.insert(side);
        const b2Vec2 start = world_.toWorld(from);
        const b2Vec2 end = world_.toWorld(to);
        if (b2DistanceSquared(start, end) < square(b2_epsilon) ||
            ground_.ignores(passage_, index, places.middle()) ||
            !ground_.faces(index, quarterTurn(from - to)) || isBuried(span, places))
            return;
        const double way = std::get<2>(side) ? -1 : 1;
        b2EdgeShape edge;
        edge.SetOneSided(start + onwards(span, places.from, -way, -1), start, end,
                         end + onwards(span, places.to, way, 1));
        world_.addGround(edge, ground_.surfaceOf(index));
    }

    /// Where the ground goes on from `place`, for a ball that comes along the span in this `way`.
    [[nodiscard]] b2Vec2 onwards(const Span& span, double place, double way, double side) const {
        Vec2 direction = way * unitOr(span.derivativesAt(place).rate, {1, 0});
        if (place == 0 || place == 1) {
            // A plank has no underside, but its end is a corner all the same.
            const auto turning = ground_.firstTurning(span.at(place), direction, side, passage_);
            if (turning || ground_.hasGates())
                direction = turning ? turning->direction : -direction;
        }
        return {static_cast<float>(direction.x), static_cast<float>(direction.y)};
    }

    /// Whether this side of a curve's facet is inside a body. Where a buried curve just touches the
    /// surface, the ball would feel it through Box2D's slop.
    [[nodiscard]] bool isBuried(const Span& span, Interval places) const {
        if (span.kind == Span::Kind::Line) return false;
        const Vec2 outward = 1e-7 * quarterTurn(span.at(places.from) - span.at(places.to));
        return std::ranges::all_of(
            std::array{places.from + places.size() / 16, places.to - places.size() / 16},
            [&](double place) { return ground_.contains(span.at(place) + outward); });
    }

    Box2dWorld& world_;
    const PathGround& ground_;
    Passage passage_;
    double radius_;
    Rect limits_;
    Rect covered_;
    std::set<Side> known_;
};

}  // namespace

std::unique_ptr<Facets> facetsOf(Box2dWorld& world, const PathGround& ground, const Body& ball,
                                 double radius) {
    return std::make_unique<PathFacets>(world, ground, ball, radius);
}

}  // namespace hillhop::box2d
