#include "core/box2d/facets.hpp"
#include "core/terrain/paths/path_ground.hpp"

namespace hillhop::box2d {

namespace {

/// Makes each facet two one-sided edges. Their ghost vertices point along whatever path the ball
/// would go on to, so that shapes which abut have no seam.
class SpanFacets {
public:
    SpanFacets(Box2dWorld& world, const PathGround& ground, const Passage& passage,
               std::size_t span)
        : world_(world),
          ground_(ground),
          passage_(passage),
          index_(span),
          span_(ground.index().spans()[span]) {}

    /// Facets lie on a fixed grid along the span, so they are the same whenever they are built.
    void addIn(const Rect& area, double radius) const {
        const Interval places = span_.placesIn(area);
        if (places.size() < 0) return;
        if (span_.kind == Span::Kind::Line && !passage_.passesAny()) {
            addFacet(places);
            return;
        }
        const double count =
            std::max<double>(std::ceil(span_.size / widestFacet(ground_.spacing(), radius)),
                             span_.chordsFor(radius / 20));
        for (auto i = std::llround(std::floor(places.from * count));
             static_cast<double>(i) < places.to * count; ++i) {
            const Interval facet{static_cast<double>(i) / count,
                                 static_cast<double>(i + 1) / count};
            if (!ground_.ignores(passage_, index_, facet.middle())) addFacet(facet);
        }
    }

private:
    /// Where the ground goes on from `place`, for a ball that comes along the span in this `way`.
    [[nodiscard]] b2Vec2 onwards(double place, double way, double side) const {
        Vec2 direction = way * unitOr(span_.jet(place).rate, span_.leaving);
        if (place == 0 || place == 1) {
            if (const auto turning =
                    ground_.firstTurning(span_.at(place), direction, side, passage_))
                direction = turning->direction;
        }
        return {static_cast<float>(direction.x), static_cast<float>(direction.y)};
    }

    /// Whether this side of a curve's facet is inside a body. Where a buried curve just touches the
    /// surface, the ball would feel it through Box2D's slop.
    [[nodiscard]] bool isBuried(Interval places) const {
        if (span_.kind == Span::Kind::Line) return false;
        const Vec2 start = span_.at(places.from);
        const Vec2 end = span_.at(places.to);
        const Vec2 outward = 1e-7 * quarterTurn(start - end);
        return std::ranges::all_of(
            std::array{places.from + places.size() / 16, places.to - places.size() / 16},
            [&](double place) { return ground_.index().contains(span_.at(place) + outward); });
    }

    void addFacet(Interval places) const {
        for (const double way : {1, -1}) {
            const b2Vec2 start = world_.toWorld(span_.at(places.from));
            const b2Vec2 end = world_.toWorld(span_.at(places.to));
            if (b2DistanceSquared(start, end) < square(b2_epsilon)) return;
            b2EdgeShape edge;
            edge.SetOneSided(start + onwards(places.from, -way, -1), start, end,
                             end + onwards(places.to, way, 1));
            if (!isBuried(places)) world_.addGround(edge);
            std::swap(places.from, places.to);
        }
    }

    Box2dWorld& world_;
    const PathGround& ground_;
    const Passage& passage_;
    std::size_t index_;
    const PlacedSpan& span_;
};

}  // namespace

Rect addFacets(Box2dWorld& world, const PathGround& ground, const Body& ball, double radius) {
    const double reach = std::max(kFacetsAhead * widestFacet(ground.spacing(), radius), radius);
    const Rect covered = Rect::around(ball.centre, Vec2(reach));
    const Rect area = covered.grown(3 * radius);
    ground.index().tree().forEachIn(area, [&](std::size_t span) {
        SpanFacets(world, ground, ball.passage, span).addIn(area, radius);
    });
    return covered;
}

}  // namespace hillhop::box2d
