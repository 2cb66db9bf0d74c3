#include "core/box2d/facets.hpp"
#include "core/terrain/terrain.hpp"

namespace hillhop::box2d {

namespace {

/// The spacing, or less where that would cut more than r/20 off a curve.
double facetOn(const Segment& segment, double spacing, double radius) {
    const double fitting = std::sqrt(0.4 * radius / segment.bendBounds().bend);
    return std::max(std::min(widestFacet(spacing, radius), fitting), radius / 1000);
}

/// Facets lie on a fixed grid within each segment, so they are the same whenever they are
/// built.
std::vector<b2Vec2> vertices(const Box2dWorld& world, const Terrain& ground, double radius,
                             Interval range) {
    std::vector<b2Vec2> chain;
    const auto add = [&](const Segment& segment, double x) {
        const b2Vec2 vertex = world.toWorld({x, segment.height(x)});
        if (chain.empty() || b2Distance(vertex, chain.back()) > 2 * b2_linearSlop)
            chain.push_back(vertex);
    };
    const SegmentIndex last = ground.segmentIndexAt(range.to);
    for (SegmentIndex index = ground.segmentIndexAt(range.from); index <= last; ++index) {
        const Segment segment = ground.segment(index);
        const Interval part = segment.x.within(range);
        add(segment, part.from);
        if (segment.bendBounds().bend > 0) {
            const double width = facetOn(segment, ground.spacing(), radius);
            const auto first =
                static_cast<std::int64_t>(std::floor((part.from - segment.origin) / width)) + 1;
            for (std::int64_t i = first; segment.origin + static_cast<double>(i) * width < part.to;
                 ++i) {
                add(segment, segment.origin + static_cast<double>(i) * width);
            }
        }
        if (index == last) add(segment, part.to);
    }
    return chain;
}

}  // namespace

Rect addFacets(Box2dWorld& world, const Terrain& ground, const Body& ball, double radius) {
    const Segment under = ground.segment(ground.segmentIndexAt(ball.centre.x));
    const double reach =
        std::clamp(kFacetsAhead * facetOn(under, ground.spacing(), radius), radius, 400 * radius);
    const Rect covered = Rect::around(ball.centre, {reach, 400 * radius});
    // A chain gives each facet its neighbours as ghost vertices; the ends get level ones.
    const std::vector<b2Vec2> chain = vertices(world, ground, radius, covered.x.grown(3 * radius));
    const b2Vec2 outward(1, 0);
    b2ChainShape shape;
    shape.CreateChain(chain.data(), static_cast<int32>(chain.size()), chain.front() - outward,
                      chain.back() + outward);
    world.addGround(shape);
    return covered;
}

}  // namespace hillhop::box2d
