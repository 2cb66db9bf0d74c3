#include "core/scenes/hills/remarks.hpp"

#include "core/params/wording.hpp"
#include "core/scenes/hills/ball_model.hpp"

namespace hillhop::hills {

std::vector<Remark> remarksOn(const Model& start) {
    const World& world = static_cast<const BallModel&>(start).world();
    std::vector<Remark> remarks;
    // A log and a script may begin anywhere, and `classic` lifts nothing.
    const Vec2 lifted = world.liftedStart();
    const double lift = distance(lifted, world.ball.start);
    if (lift > world.ball.radius && distance(start.pose().at, lifted) < world.ball.radius) {
        remarks.push_back({Text::tr("the ball has no room at its start, and so starts %1 higher")
                               .arg(quantity(lift, Unit::Pixels, 1))});
    }
    if (world.terrain.kind != TerrainKind::Formula) return remarks;
    for (const auto& [name, value] : world.terrain.coefficients) {
        if (value != kNewCoefficient) continue;
        const std::string key = "terrain.coefficients." + name;
        remarks.push_back(
            {Text::tr("%1 in the formula is 1 until %2 gives it another value").arg(name).arg(key),
             key});
    }
    return remarks;
}

}  // namespace hillhop::hills
