#include "core/adapters/box2d/facets.hpp"
#include "core/ground/heights/outline.hpp"

namespace hillhop::box2d {

namespace {

/// The chain reaches this many facets beyond the ball, each way.
constexpr double kFacetsAhead = 96;

/// A chain is built whole, and lasts for as long as the ball stays in this area.
class HeightFacets final : public Facets {
public:
    explicit HeightFacets(const Rect& covered) : covered_(covered) {}
    bool reach(Vec2 centre) override { return covered_.contains(centre); }

private:
    Rect covered_;
};

/// The facet width: the sample spacing, or less where that would cut more than r/20 off a curve.
double facetOn(const Segment& segment, double spacing, double radius) {
    const double fitting = std::sqrt(0.4 * radius / segment.bendBounds().bend);
    return std::max(std::min(widestFacet(spacing, radius), fitting), radius / 1000);
}

/// Whether a joint is only where a fitted curve was cut, which is no place for a vertex.
bool isSeam(const Terrain& ground, const Segment& before, const Segment& after, double radius) {
    const auto isGentleCurve = [&](const Segment& segment) {
        return segment.bendBounds().bend > 0 &&
               facetOn(segment, ground.spacing(), radius) == widestFacet(ground.spacing(), radius);
    };
    return ground.isTiled() && isGentleCurve(before) && isGentleCurve(after) &&
           std::abs(before.derivativesAt(after.x.from).slope -
                    after.derivativesAt(after.x.from).slope) < 1e-6;
}

using Chain = std::vector<b2Vec2>;

/// One chain for each stretch between gaps. Facets lie on a fixed grid within each segment, so they
/// are the same whenever they are built.
std::vector<Chain> chainsOver(const Box2dWorld& world, const Terrain& ground, double radius,
                              Interval range) {
    std::vector<Chain> chains(1);
    const auto add = [&](const Segment& segment, double x) {
        Chain& chain = chains.back();
        const bool isFitted = ground.isTiled() && segment.bendBounds().bend > 0;
        const b2Vec2 vertex = world.toWorld({x, isFitted ? ground.height(x) : segment.height(x)});
        if (chain.empty() || b2Distance(vertex, chain.back()) > 2 * b2_linearSlop)
            chain.push_back(vertex);
    };
    forEachSegment(ground, range, [&](const Segment& segment, const Segment& before, bool isLast) {
        const Interval part = segment.x.within(range);
        if (segment.isGap()) {
            if (!chains.back().empty()) add(before, part.from);
            chains.emplace_back();
            return;
        }
        if (!isSeam(ground, before, segment, radius)) add(segment, part.from);
        if (segment.bendBounds().bend > 0) {
            const double width = facetOn(segment, ground.spacing(), radius);
            const double origin = ground.isTiled() ? 0 : segment.origin;
            for (double i = std::ceil((part.from - origin) / width); origin + i * width < part.to;
                 ++i)
                add(segment, origin + i * width);
        }
        if (isLast) add(segment, part.to);
    });
    std::erase_if(chains, [](const Chain& chain) { return chain.size() < 2; });
    return chains;
}

}  // namespace

std::unique_ptr<Facets> facetsOf(Box2dWorld& world, const Terrain& ground, const Body& ball,
                                 double radius) {
    const Segment under = ground.segment(ground.segmentIndexAt(ball.centre.x));
    const double reach = std::clamp(kFacetsAhead * facetOn(under, ground.spacing(), radius), radius,
                                    kWorldReach * radius);
    const Rect covered = Rect::around(ball.centre, {reach, kWorldReach * radius});
    // A chain gives each facet its neighbours as ghost vertices; the ends get level ones.
    for (const Chain& chain : chainsOver(world, ground, radius, covered.x.grown(3 * radius))) {
        const b2Vec2 outward(1, 0);
        b2ChainShape shape;
        shape.CreateChain(chain.data(), static_cast<int32>(chain.size()), chain.front() - outward,
                          chain.back() + outward);
        world.addGround(shape);
    }
    return std::make_unique<HeightFacets>(covered);
}

}  // namespace hillhop::box2d
