#include "core/hills/diagnosis/evidence.hpp"

#include "core/params/binder.hpp"

namespace hillhop::hills {

double Evidence::mostGravity() const {
    return std::max(std::abs(world.gravity.normal), std::abs(world.gravity.dive));
}

double Evidence::gravityStep() const {
    return std::abs(world.gravity.dive - world.gravity.normal);
}

const MaterialSettings& Evidence::material() const {
    if (!material_) material_ = settingsFrom<MaterialSettings>(world.values);
    return *material_;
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
