#include "core/hills/diagnosis/evidence.hpp"

namespace hillhop::hills {

Evidence::Evidence(const BallModel& model, const Ball& now)
    : world(model.world()),
      trail(model.trail()),
      ground(world.query(now.passage)),
      noise(model.positions(0).noise),
      radius(world.ball.radius) {
    // A ball that has only just got clear of a gate has passed through it lawfully.
    if (!world.ground->surfaces().empty() && model.ballBefore().passage.isInGate())
        ground.resume({now.passage.entries, now.passage.isRiding, {Passage::kEveryGate}});
}

double Evidence::mostGravity() const {
    return std::max(std::abs(world.gravity.normal), std::abs(world.gravity.dive));
}

double Evidence::gravityStep() const {
    return std::abs(world.gravity.dive - world.gravity.normal);
}

Material Evidence::materialMet(int moves) const {
    std::vector<const Surface*> met{nullptr};
    for (int ago = 0; ago < moves && ago + 1 < trail.size(); ++ago) {
        const double reach = 1.5 * radius + length(trail.move(ago));
        std::ranges::copy(world.ground->surfacesNear(trail.at(ago), reach), back_inserter(met));
    }
    return world.mostOf(met);
}

bool Evidence::mayBeDriven(int moves) const {
    const Material met = materialMet(moves);
    return met.restitution > 1 || met.belt > 0;
}

std::optional<Evidence::Beside> Evidence::groundBeside(Vec2 centre, double gap) const {
    const std::optional<GroundContact> near = ground.contact(centre, gap);
    return near ? std::optional(Beside{near->normal, near->distance - radius}) : std::nullopt;
}

double Evidence::turningAlong(Vec2 centre, Vec2 way, double limit) const {
    // A bump that fits between two steps tilts the ball's way by under 4°.
    constexpr double kStepsPerRadius = 16;
    constexpr double kMostSteps = 1024;
    const double steps = std::ceil(length(way) / radius * kStepsPerRadius);
    std::optional<Beside> here = steps <= kMostSteps ? groundBeside(centre, radius) : std::nullopt;
    if (!here) return kInfinity;

    const double stride = std::copysign(length(way) / steps, cross(here->normal, way));
    double turning = 0;
    for (int step = 0; step < steps; ++step) {
        centre += stride * quarterTurn(here->normal) - here->clearance * here->normal;
        const std::optional<Beside> next = groundBeside(centre, radius);
        if (!next) return kInfinity;
        turning += std::atan2(std::abs(cross(here->normal, next->normal)),
                              dot(here->normal, next->normal));
        if (turning > limit) return kInfinity;
        here = next;
    }
    return turning;
}

}  // namespace hillhop::hills
