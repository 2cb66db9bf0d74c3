#include "core/sim/model/common_params.hpp"

namespace hillhop {

Param frameMillisParam() {
    return {
        .key = "frame_ms",
        .label = Text::tr("Frame time"),
        .help = Text::tr("How long a frame lasts at 1×. Its value at the start gives the second."),
        .unit = Unit::Millis,
        .valid = {1, 10000},
        .slider = {5, 100}};
}

Param metreParam() {
    return {.key = "units.metre",
            .label = Text::tr("One metre"),
            .help = Text::tr("How many pixels make a metre."),
            .unit = Unit::AlwaysPixels,
            .valid = {0.001, 1e6},
            .slider = {10, 500},
            .timing = Timing::FromStart};
}

Param frictionParam() {
    return {.key = "material.friction",
            .label = Text::tr("Friction"),
            .help = Text::tr("Coulomb's coefficient: the most grip for each unit of support."),
            .valid = {0, 100},
            .slider = {0, 1.5},
            .isMain = true};
}

Param restitutionParam() {
    return {.key = "material.restitution",
            .label = Text::tr("Bounciness"),
            .help = Text::tr("The share of the approach speed that an impact gives back."),
            .valid = {0, 1},
            .isMain = true};
}

Param seedParam(std::string_view key, Text help) {
    return {.key = key,
            .label = Text::tr("Seed"),
            .help = std::move(help),
            .valid = {0, 4294967295},
            .slider = {0, 100}};
}

std::vector<Param> pointFields(const Param& coordinate) {
    std::vector<Param> fields(2, coordinate);
    fields[0].key = "x";
    fields[0].help = Text::tr("To the right.");
    fields[0].unit = Unit::Pixels;
    fields[1].key = "y";
    fields[1].help = Text::tr("Downwards.");
    fields[1].siHelp = Text::tr("Upwards.");
    for (Param& field : fields) field.label = Text::verbatim(field.key);
    return fields;
}

}  // namespace hillhop
