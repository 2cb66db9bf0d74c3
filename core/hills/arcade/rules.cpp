#include "core/hills/arcade/rules.hpp"

namespace hillhop::hills {

Param impactParam() {
    return {.key = "arcade.impact",
            .label = Text::tr("Cost of a crash"),
            .help = Text::tr("How much more a crash costs than a graze. At 1, "
                             "landing square on takes all the speed."),
            .valid = {0, 10},
            .slider = {0, 1}};
}

void describe(Binder& bind, ArcadeRules& arcade) {
    for (const auto* key : {"terrain.spacing", "speed.min", "speed.max"}) bind.uses(key);
    bind.group(Text::tr("Arcade rules"));
    bind.number(arcade.gain, {.key = "arcade.gain",
                              .label = Text::tr("Speed gained downhill"),
                              .help = Text::tr("Speed gained in each frame on a downhill."),
                              .unit = Unit::Acceleration,
                              .valid = {0, 100},
                              .slider = {0, 2},
                              .siHelp = Text::tr("Speed gained in each second on a downhill.")});
    bind.number(
        arcade.loss,
        {.key = "arcade.loss",
         .label = Text::tr("Speed lost uphill"),
         .help = Text::tr(
             "The share of speed lost in each frame on an uphill, times the falling speed."),
         .unit = Unit::PerPixel,
         .valid = {0, 1},
         .slider = {0, 0.1},
         .siHelp = Text::tr(
             "The share of speed lost in each second on an uphill, times the falling speed.")});
    bind.number(arcade.decay, {.key = "arcade.decay",
                               .label = Text::tr("Speed lost each frame"),
                               .help = Text::tr("Speed lost in every frame."),
                               .unit = Unit::Acceleration,
                               .valid = {0, 100},
                               .slider = {0, 0.2},
                               .siLabel = Text::tr("Speed lost each second"),
                               .siHelp = Text::tr("Speed lost in every second.")});
    bind.number(arcade.diveBoost,
                {.key = "arcade.dive_boost",
                 .label = Text::tr("Dive boost"),
                 .help = Text::tr("Multiplies gain and loss while the button is held."),
                 .valid = {0, 100},
                 .slider = {0, 5}});
}

}  // namespace hillhop::hills
