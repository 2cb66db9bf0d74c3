#pragma once

#include "core/ground/surface.hpp"
#include "core/params/schema.hpp"

// A scene's surfaces, as parameters and as the ground has them.
namespace hillhop::hills {

inline constexpr std::string_view kSurfacesKey = "surfaces";

/// The fields of a surface, in order.
enum class SurfaceField { Friction, Restitution, Rolling, Belt, OneWay };

Param rollingParam();
Param surfacesParam();
/// No surfaces, with `material.*` to stand in for what one leaves out.
NamedRows noSurfaces();

/// The address of a field of the surface with this name.
Address addressOf(const Values& values, const std::string& surface, SurfaceField field);
/// Throws an InputError if there is no surface of this name.
Surface surfaceNamed(const Values& values, const std::string& name);

/// The value of `one_way` for the axis that is nearest to `way`.
double oneWayNearest(Vec2 way);

/// A surface that the window offers before a scene has it.
struct ReadySurface {
    std::string_view name;
    Text label;
    std::vector<std::pair<SurfaceField, double>> values;
};

const std::vector<ReadySurface>& readySurfaces();

/// Makes a surface, unless there is one of this name. A ready one gets its values. Throws an
/// InputError for a bad name.
void addSurface(Values& values, const std::string& name);
/// Takes a surface out of the scene, and off its paths.
void removeSurface(Values& values, const std::string& name);

}  // namespace hillhop::hills
