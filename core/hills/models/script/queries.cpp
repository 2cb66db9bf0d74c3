#include "core/hills/models/script/queries.hpp"

#include <algorithm>
#include <cmath>

#include "core/ground/heights/terrain.hpp"

namespace hillhop::hills::scripted {
namespace {

/// In px. Nearer than this, the direction from the surface to a point is rounding noise.
double roundingAt(Vec2 point) {
    return 1e-9 + 1e-14 * (std::abs(point.x) + std::abs(point.y));
}

}  // namespace

Queries::Queries(const World& world)
    : world_(world),
      ground_(*world.ground),
      curve_(world),
      samples_(Samples::of(ground_, world.ball.radius)) {}

void Queries::begin(Vec2 centre, const Passage& passage) {
    passage_ = passage;
    followedTo_ = centre;
    wasFollowed_ = false;
}

Passage Queries::end(Vec2 centre) {
    if (!wasFollowed_) follow(centre);
    return passage_;
}

void Queries::follow(Vec2 centre) {
    wasFollowed_ = true;
    world_.follow(passage_, followedTo_, centre);
    followedTo_ = centre;
}

double Queries::height(double x) {
    const double y = ground_.topAt(x);
    return y < kNoGround / 2 ? y : kInfinity;
}

Vec2 Queries::normalAt(Vec2 point, Vec2 side) const {
    const Vec2 normal = unitOr(quarterTurn(ground_.tangentAt(point, passage_)), side);
    return dot(normal, side) < 0 ? -normal : normal;
}

std::optional<GroundHit> Queries::nearest(Vec2 point, double reach) {
    if (reach <= world_.ball.radius && samples_->isWellClear(point)) return std::nullopt;
    const std::optional<CurvePoint> found = curve_.nearest(point, reach, passage_);
    if (!found) return std::nullopt;
    if (found->distance < roundingAt(point)) return {{found->at, normalAt(found->at, kUp), 0}};
    const double side = ground_.contains(point) ? -1 : 1;
    return {{found->at, side * found->normal, side * found->distance}};
}

std::optional<GroundHit> Queries::ray(Vec2 from, Vec2 along) {
    const double reach = length(along);
    if (reach == 0) return std::nullopt;
    if (along.x != 0 || !ground_.isHeightField()) return marchRay(from, along / reach, reach);

    const Vec2 at(from.x, height(from.x));
    const double apart = (at.y - from.y) * std::copysign(1.0, along.y);
    if (apart < 0 || apart > reach) return std::nullopt;
    return {{at, normalAt(at, -along / reach), apart}};
}

std::optional<GroundHit> Queries::marchRay(Vec2 from, Vec2 direction, double reach) const {
    // A move by the distance to the ground is safe, but never arrives. So the last kLeap px are
    // crossed by Newton's method, on the tangent at the nearest point.
    constexpr double kLeap = 0.5;
    constexpr int kMostCorrections = 16;
    Vec2 side{};
    int corrections = 0;
    for (double gone = 0; gone <= reach + kLeap;) {
        const Vec2 point = from + gone * direction;
        const std::optional<CurvePoint> near =
            curve_.nearest(point, reach - gone + 2 * kLeap, passage_);
        if (!near) break;
        const double rounding = roundingAt(point);
        if (near->distance < rounding || corrections == kMostCorrections) {
            if (gone > reach + rounding) break;
            return {{point, normalAt(near->at, -direction), gone}};
        }
        const double closing = -dot(near->normal, direction);
        const bool hasCrossed = near->distance <= kLeap && dot(near->normal, side) < -0.5;
        if (hasCrossed && closing < 0) {
            gone += std::max(near->distance / closing, -kLeap / ++corrections);
            continue;
        }
        side = near->normal;
        const double longest = std::max(near->distance, kLeap);
        gone += closing > 0 ? std::min(near->distance / closing, longest) : longest;
    }
    return std::nullopt;
}

std::vector<Vec2> Queries::samples(Vec2 point, double reach) {
    std::vector<Vec2> found = samples_->samplesIn(Rect::around(point, Vec2(reach)));
    std::erase_if(found,
                  [&](Vec2 sample) { return lengthSquared(sample - point) > square(reach); });
    return found;
}

std::optional<GroundChord> Queries::chord(Vec2 centre) {
    if (samples_->isWellClear(centre)) return std::nullopt;
    const PointRuns& runs =
        samples_->detect(centre, passage_, world_.travel(), samples_->nearSquared());
    if (runs.empty()) return std::nullopt;
    const CollisionPoints& run = runs.all().front();
    return {{run.a, run.b, run.count}};
}

double Queries::lift(Vec2 centre) {
    return curve_.lifted(centre, world_.ball.radius).y;
}

}  // namespace hillhop::hills::scripted
