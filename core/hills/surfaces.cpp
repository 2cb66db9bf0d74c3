#include "core/hills/surfaces.hpp"

#include <array>

#include "core/sim/model/common_params.hpp"

namespace hillhop::hills {
namespace {

using enum SurfaceField;

constexpr double kMostSurfaces = 256;

/// In the order of the options of `one_way`.
constexpr std::array kWays{Vec2(0, 0), Vec2(0, -1), Vec2(0, 1), Vec2(-1, 0), Vec2(1, 0)};

Param asField(Param param) {
    param.key.remove_prefix(param.key.find('.') + 1);
    return param;
}

/// By the values that the surface gives itself, so that it keeps its look when `material.*` moves.
Surface::Look lookOf(const NamedRows::Row& row) {
    const auto given = [&](SurfaceField field) { return row[static_cast<std::size_t>(field)]; };
    if (given(Restitution) >= 0.5) return Surface::Look::Rubber;
    if (given(Rolling) > 0.0 || given(Friction) > 0.1) return Surface::Look::Rough;
    return given(Friction) ? Surface::Look::Ice : Surface::Look::Plain;
}

}  // namespace

Param rollingParam() {
    return {.key = "material.rolling",
            .label = Text::tr("Rolling resistance"),
            .help = Text::tr("The torque against the spin, over the radius times the support."),
            .valid = {0, 10},
            .slider = {0, 0.3},
            .sinceFormat = 3};
}

Param surfacesParam() {
    Param restitution = asField(restitutionParam());
    restitution.help = Text::tr(
        "The share of the approach speed that an impact gives back. Above 1 it is a bumper.");
    restitution.valid = {0, 10};
    restitution.slider = {0, 2};
    const Param belt{.key = "belt",
                     .label = Text::tr("Belt speed"),
                     .help = Text::tr("The surface's own speed, clockwise: to the right on top."),
                     .unit = Unit::Speed,
                     .valid = {-1000, 1000},
                     .slider = {-20, 20}};
    const Param oneWay{.key = "one_way",
                       .label = Text::tr("One-way"),
                       .help = Text::tr("The way in which a ball may pass through."),
                       .valid = {0, kWays.size() - 1},
                       .options = {{"none", Text::tr("Solid")},
                                   {"up", Text::tr("Upwards")},
                                   {"down", Text::tr("Downwards")},
                                   {"left", Text::tr("To the left")},
                                   {"right", Text::tr("To the right")}},
                       .type = ParamType::Choice};
    return {
        .key = kSurfacesKey,
        .label = Text::tr("Surfaces"),
        .help = Text::tr(
            "What paths are made of, by name. What a surface leaves out comes from material.*."),
        .valid = {0, kMostSurfaces},
        .fields = {asField(frictionParam()), restitution, asField(rollingParam()), belt, oneWay},
        .isMain = true,
        .sinceFormat = 3};
}

NamedRows noSurfaces() {
    return {{"material.friction", "material.restitution", "material.rolling", "", ""}};
}

Address addressOf(const Values& values, const std::string& surface, SurfaceField field) {
    return Address::inNamedRow(values.address(kSurfacesKey).param, surface,
                               static_cast<std::size_t>(field));
}

Surface surfaceNamed(const Values& values, const std::string& name) {
    const NamedRows& all = values.namedRows(values.address(kSurfacesKey).param);
    checkHasRow(all, name);
    const auto value = [&](SurfaceField field) {
        return values.number(addressOf(values, name, field));
    };
    return {{value(Friction), value(Restitution), value(Rolling), value(Belt)},
            name,
            kWays.at(static_cast<std::size_t>(value(OneWay))),
            lookOf(all.rows.at(name))};
}

double oneWayNearest(Vec2 way) {
    const auto nearest =
        std::ranges::max_element(kWays, {}, [way](Vec2 axis) { return dot(axis, way); });
    return static_cast<double>(nearest - kWays.begin());
}

const std::vector<ReadySurface>& readySurfaces() {
    static const std::vector<ReadySurface> ready{
        {"ice", Text::tr("Ice"), {{Friction, 0}}},
        {"rough", Text::tr("Rough"), {{Friction, 0.6}, {Rolling, 0.1}}},
        {"rubber", Text::tr("Rubber"), {{Restitution, 0.9}}},
        {"belt", Text::tr("Belt"), {{Friction, 0.8}, {Belt, 5}}},
        {"one-way", Text::tr("One-way"), {{OneWay, 1}}}};
    return ready;
}

void addSurface(Values& values, const std::string& name) {
    checkRowName(name);
    const ParamId id = values.address(kSurfacesKey).param;
    NamedRows all = values.namedRows(id);
    if (all.rows.contains(name)) return;
    NamedRows::Row& row = all[name];
    if (const auto ready = std::ranges::find(readySurfaces(), name, &ReadySurface::name);
        ready != readySurfaces().end()) {
        for (const auto& [field, value] : ready->values)
            row[static_cast<std::size_t>(field)] = value;
    }
    values.setNamedRows(id, std::move(all));
}

void removeSurface(Values& values, const std::string& name) {
    const ParamId id = values.address(kSurfacesKey).param;
    NamedRows all = values.namedRows(id);
    all.rows.erase(name);
    values.setNamedRows(id, std::move(all));

    const ParamId list = values.address("terrain.paths").param;
    std::vector<GroundPath> paths = values.paths(list).items();
    for (GroundPath& path : paths) {
        if (path.surface == name) path.surface.clear();
    }
    values.setPaths(list, Paths(std::move(paths)));
}

}  // namespace hillhop::hills
