#include "core/hills/remarks.hpp"

#include "core/hills/ball_model.hpp"
#include "core/hills/physical/physics.hpp"
#include "core/params/wording.hpp"

namespace hillhop::hills {
namespace {

/// Collects the values that are set and yet cannot act, each with the reason.
class IdleValues {
public:
    IdleValues(const BallModel& model, const ModelSpec& spec, std::vector<Remark>& remarks)
        : physics_(model.world().physics),
          spec_(spec),
          hasForces_(model.touches()),
          remarks_(remarks) {
        const World& world = model.world();
        const bool hasInertia = physics_.inertia > 0;
        check("air.damping", physics_.air.damping != 0);
        check("air.drag", physics_.air.drag != 0);
        check("ball.spin", physics_.startSpin != 0, hasInertia, "material.inertia");
        check("material.rolling", physics_.material.rolling != 0, hasInertia, "material.inertia");
        const std::span<const Surface> used = world.ground->surfaces();
        for (const auto& [name, row] : world.surfaces.rows) {
            const auto surface = std::ranges::find(used, name, &Surface::name);
            if (surface != used.end()) {
                checkSurface(*surface, row);
            } else {
                remarks_.push_back(
                    {Text::tr("no path of the ground has the surface \"%1\"").arg(name)});
            }
        }
    }

private:
    void checkSurface(const Surface& surface, const NamedRows::Row& row) {
        using enum SurfaceField;
        const auto given = [&](SurfaceField field) { return row[static_cast<std::size_t>(field)]; };
        const std::string key = "surfaces." + surface.name;
        check(key + ".friction", given(Friction).has_value());
        check(key + ".restitution", given(Restitution).has_value());
        check(key + ".rolling", given(Rolling) > 0.0, physics_.inertia > 0, "material.inertia");
        check(key + ".belt", surface.belt != 0, surface.friction > 0, key + ".friction");
    }

    void check(const std::string& key, bool isSet, bool hasNeed = true,
               const std::string& need = {}) {
        if (isSet && !hasForces_) {
            remarks_.push_back(
                {Text::tr("%1 does nothing in the model %2").arg(key).arg(spec_.key)});
        } else if (isSet && !hasNeed) {
            remarks_.push_back({Text::tr("%1 does nothing while %2 is 0").arg(key).arg(need)});
        }
    }

    const Physics& physics_;
    const ModelSpec& spec_;
    bool hasForces_;
    std::vector<Remark>& remarks_;
};

}  // namespace

std::vector<Remark> remarksOn(const Model& start, const ModelSpec& spec) {
    const World& world = static_cast<const BallModel&>(start).world();
    std::vector<Remark> remarks;
    // A log and a script may begin anywhere, and `classic` lifts nothing.
    const Vec2 lifted = world.liftedStart();
    const double lift = distance(lifted, world.ball.start);
    if (lift > world.ball.radius && distance(start.pose().at, lifted) < world.ball.radius) {
        remarks.push_back({Text::tr("the ball has no room at its start, and so starts %1 higher")
                               .arg(quantity(lift, Unit::Pixels, 1))});
    }
    // A script may read any value, and a log's faults are judged by them.
    if (!spec.isBroughtByUser) IdleValues(static_cast<const BallModel&>(start), spec, remarks);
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
