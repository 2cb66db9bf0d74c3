#include "core/analysis/check/advice.hpp"

#include "core/base/words.hpp"

namespace hillhop {
namespace {

/// One setting, by its name in each engine. It is empty where an engine has none.
using Setting = std::array<std::string_view, 5>;

constexpr Setting kEngines{"Box2D", "LÖVE", "Godot", "Rapier", "Unity"};
constexpr Setting kRestitution{"restitution", "Fixture:setRestitution", "PhysicsMaterial.bounce",
                               "restitution", "PhysicsMaterial2D.bounciness"};
constexpr Setting kFriction{"friction", "Fixture:setFriction", "PhysicsMaterial.friction",
                            "friction", "PhysicsMaterial2D.friction"};
constexpr Setting kDamping{"linearDamping", "Body:setLinearDamping",
                           "linear_damp and physics/2d/default_linear_damp", "linear_damping",
                           "Rigidbody2D.linearDamping"};
constexpr Setting kCap{"b2_maxTranslation", "love.physics.setMeter", "", "",
                       "Physics2D.maxTranslationSpeed"};
constexpr Setting kStep{"b2World::Step", "World:update", "physics/common/physics_ticks_per_second",
                        "IntegrationParameters::dt", "Time.fixedDeltaTime"};
constexpr Setting kOutline{"b2ChainShape", "love.physics.newChainShape", "CollisionPolygon2D",
                           "ColliderBuilder::polyline", "CompositeCollider2D"};
constexpr Setting kSweep{"bullet", "Body:setBullet", "continuous_cd", "ccd_enabled",
                         "Rigidbody2D.collisionDetectionMode"};
constexpr Setting kThreshold{"restitutionThreshold", "", "", "", "Physics2D.bounceThreshold"};
constexpr Setting kSleep{"allowSleep", "Body:setSleepingAllowed", "can_sleep", "can_sleep",
                         "Rigidbody2D.sleepMode"};
constexpr Setting kRotation{"fixedRotation", "Body:setFixedRotation",
                            "lock_rotation, or floor_stop_on_slope", "lock_rotations",
                            "Rigidbody2D.freezeRotation"};

struct Advice {
    std::string_view key;
    Phrase sentence;
    Setting setting{};
};

constexpr std::array kAdvice{
    Advice{"landings",
           Text::phrase("A landing takes the speed across the ground. Raise the restitution, or "
                        "slope the ground along the ball's way."),
           kRestitution},
    Advice{"joints",
           Text::phrase("Each joint takes the speed across it. Cut the curves into more facets: "
                        "twice as many lose half as much."),
           kOutline},
    Advice{"friction",
           Text::phrase("Lower the friction, or let the ball roll: free its rotation, and take "
                        "away its angular damping."),
           kFriction},
    Advice{"damping", Text::phrase("Set the linear damping to 0. Godot has some by default."),
           kDamping},
    Advice{"cap",
           Text::phrase("Box2D moves a body at most 2 m in a step. Use more pixels to the metre or "
                        "a shorter step, or raise the cap in your own code."),
           kCap},
    Advice{"steps",
           Text::phrase("Each step on a curve drops the speed across it. Take shorter steps: twice "
                        "as many lose half as much."),
           kStep},
    Advice{"other",
           Text::phrase("Look at the faults, and for code of your own that sets the velocity.")},
    Advice{"sunk", Text::phrase("Sweep the ball along each move, or take shorter steps."), kSweep},
    Advice{"lost",
           Text::phrase(
               "Sweep the ball along each move, or make the ground thicker than the longest move."),
           kSweep},
    Advice{"jolt",
           Text::phrase(
               "Look for code that sets the position, or for one long step. Keep the step fixed."),
           kStep},
    Advice{"surge",
           Text::phrase(
               "Keep the restitution below 1, on the ground too. In code of your own, reflect the "
               "velocity at the moment of contact, and do not lift the ball as well."),
           kRestitution},
    Advice{"snag",
           Text::phrase("Make the ground one outline, with no seams. At a landing, look for code "
                        "that zeroes the velocity or drops the rest of the step."),
           kOutline},
    Advice{"hop",
           Text::phrase("The ball has met a corner inside the ground. Make the ground one outline, "
                        "with no seams."),
           kOutline},
    Advice{"jitter",
           Text::phrase(
               "Let slow bounces end, and leave a little overlap when you push the ball out."),
           kThreshold},
    Advice{"creep",
           Text::phrase("Push the ball out before friction acts, and stop it when it is nearly at "
                        "rest. A ball that may turn rolls, whatever the friction."),
           kRotation},
    Advice{"stall",
           Text::phrase(
               "Do not let the ball sleep on a slope, and look for code that zeroes a low speed."),
           kSleep},
    Advice{"wrap", Text::phrase("Make the ground as high where it ends as where it begins.")},
    Advice{"on-air", Text::phrase("Topple the piece only if its foot reaches the edge.")},
};

Text adviceFor(std::string_view key) {
    const auto advice = std::ranges::find(kAdvice, key, &Advice::key);
    if (advice == kAdvice.end()) return {};
    std::string names;
    for (std::size_t i = 0; i < kEngines.size(); ++i) {
        if (advice->setting.at(i).empty()) continue;
        names.append(names.empty() ? "" : "; ")
            .append(kEngines.at(i))
            .append(": ")
            .append(advice->setting.at(i));
    }
    return names.empty() ? Text(advice->sentence)
                         : Text::tr("%1 (%2)").arg(advice->sentence).arg(names);
}

}  // namespace

std::span<const CauseOfLoss> causesOfLoss() {
    static constexpr std::array<CauseOfLoss, hills::kCauses> kAll{{
        {"landings", Text::phrase("Landing"), Text::phrase("landings"),
         "material.restitution,arcade.impact"},
        {"joints", Text::phrase("Joints"), Text::phrase("the joints between facets"),
         "terrain.spacing"},
        {"friction", Text::phrase("Friction"), Text::phrase("friction"),
         "material.friction,material.rolling,arcade.loss,glide.drag"},
        {"damping", Text::phrase("Damping"), Text::phrase("damping"),
         "air.damping,air.drag,glide.drag,arcade.decay"},
        {"cap", Text::phrase("Speed cap"), Text::phrase("a speed cap"), "speed.max"},
        {"steps", Text::phrase("Steps"), Text::phrase("the integrator's steps")},
        {"other", Text::phrase("Other"), Text::phrase("other causes")},
    }};
    return kAll;
}

Text adviceOn(hills::Cause cause, const Scene& scene) {
    const CauseOfLoss& described = causesOfLoss()[static_cast<std::size_t>(cause)];
    if (scene.model()->isBroughtByUser) return adviceFor(described.key);
    const std::vector<bool> used = scene.kind().usage(scene.start(), *scene.model());
    std::vector<std::string_view> keys = split(described.keys, ',');
    std::erase_if(keys, [&](std::string_view key) {
        const std::optional<ParamId> id = scene.start().find(key);
        return !id || !used[static_cast<std::size_t>(*id)];
    });
    return keys.empty() ? Text::tr("That comes with this model's rules, and no setting governs it.")
                        : Text::tr("In this scene that is set by: %1").arg(join(keys, ", "));
}

Text adviceOn(const EventType& fault) {
    return adviceFor(fault.key);
}

}  // namespace hillhop
