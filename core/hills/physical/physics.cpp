#include "core/hills/physical/physics.hpp"

#include "core/hills/surfaces.hpp"
#include "core/sim/model/common_params.hpp"

namespace hillhop::hills {

void describe(Binder& bind, Physics& physics) {
    bind.group(Text::tr("Material"));
    bind.number(physics.material.friction, frictionParam());
    bind.number(physics.material.restitution, restitutionParam());
    bind.number(
        physics.inertia,
        {.key = "material.inertia",
         .label = Text::tr("Resistance to spin"),
         .help = Text::tr(
             "I / (m·r²): 0 slides without turning, 0.4 is a sphere, 0.5 a disc, 1 a hoop."),
         .valid = {0, 10},
         .slider = {0, 1}});
    bind.number(physics.material.rolling, rollingParam());

    bind.group(Text::tr("Air"));
    bind.number(physics.air.damping,
                {.key = "air.damping",
                 .label = Text::tr("Damping"),
                 .help = Text::tr("k in −k·v: air that slows the ball in proportion to its speed."),
                 .unit = Unit::Rate,
                 .valid = {0, 10},
                 .slider = {0, 0.1},
                 .sinceFormat = 3});
    bind.number(
        physics.air.drag,
        {.key = "air.drag",
         .label = Text::tr("Drag"),
         .help = Text::tr("c in −c·v²: air that slows the ball by the square of its speed."),
         .unit = Unit::PerPixel,
         .valid = {0, 1},
         .slider = {0, 0.01},
         .sinceFormat = 3});

    bind.group(Text::tr("Ball"));
    bind.number(physics.startSpin, {.key = "ball.spin",
                                    .label = Text::tr("Start spin"),
                                    .help = Text::tr("The spin at the start, clockwise."),
                                    .unit = Unit::Spin,
                                    .valid = {-3600, 3600},
                                    .slider = {-90, 90},
                                    .timing = Timing::FromStart,
                                    .sinceFormat = 3});
}

}  // namespace hillhop::hills
