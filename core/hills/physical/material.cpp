#include "core/hills/physical/material.hpp"

#include "core/sim/model/common_params.hpp"

namespace hillhop::hills {

void describe(Binder& bind, MaterialSettings& material) {
    bind.group(Text::tr("Material"));
    bind.number(material.friction, frictionParam());
    bind.number(material.restitution, restitutionParam());
    bind.number(
        material.inertia,
        {.key = "material.inertia",
         .label = Text::tr("Resistance to spin"),
         .help = Text::tr(
             "I / (m·r²): 0 slides without turning, 0.4 is a sphere, 0.5 a disc, 1 a hoop."),
         .valid = {0, 10},
         .slider = {0, 1}});
}

}  // namespace hillhop::hills
