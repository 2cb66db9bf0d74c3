#include "core/hills/models/script/queries.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/ground/heights/terrain.hpp"

namespace hillhop::hills::scripted {

namespace {

std::string_view surfaceNameOf(const GroundContact& contact) {
    return contact.surface != nullptr ? contact.surface->name : std::string_view();
}

}  // namespace

Queries::Queries(const World& world)
    : world_(world),
      ground_(world.arcadeQuery()),
      samples_(Samples::of(*world.ground, world.ball.radius)) {}

void Queries::begin(const Ball& ball) {
    ground_.resume(ball.passage);
    followedTo_ = ball.centre;
    wasFollowed_ = false;
}

void Queries::end(Ball& ball) {
    if (!wasFollowed_) follow(ball.centre);
    ball.passage = ground_.passage();
}

void Queries::follow(Vec2 centre) {
    wasFollowed_ = true;
    ground_.follow(std::exchange(followedTo_, centre), centre);
}

double Queries::height(double x) {
    const double y = world_.ground->topAt(x);
    return y < kNoGround / 2 ? y : kInfinity;
}

std::optional<GroundHit> Queries::nearest(Vec2 point, double reach) {
    if (reach <= world_.ball.radius && samples_->isWellClear(point)) return std::nullopt;
    const std::optional<GroundContact> found = ground_.nearest(point, reach);
    if (!found) return std::nullopt;
    if (found->distance < GroundQuery::roundingAt(point))
        return {{found->at, ground_.normalAt(found->at, kUp), 0, surfaceNameOf(*found)}};
    const double side = world_.ground->contains(point) ? -1 : 1;
    return {{found->at, side * found->normal, side * found->distance, surfaceNameOf(*found)}};
}

std::optional<GroundHit> Queries::ray(Vec2 from, Vec2 along) {
    const std::optional<GroundContact> found = ground_.ray(from, along);
    if (!found) return std::nullopt;
    return {{found->at, found->normal, found->distance, surfaceNameOf(*found)}};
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
        samples_->detect(centre, ground_.passage(), world_.travel(), samples_->nearSquared());
    if (runs.empty()) return std::nullopt;
    const CollisionPoints& run = runs.all().front();
    return {{run.a, run.b, run.count}};
}

double Queries::lift(Vec2 centre) {
    return ground_.lifted(centre).y;
}

}  // namespace hillhop::hills::scripted
