#pragma once

#include "core/base/vec.hpp"
#include "core/ground/heights/hill_terrain.hpp"
#include "core/hills/surfaces.hpp"
#include "core/params/param.hpp"
#include "core/params/values.hpp"

namespace hillhop {
class Binder;
}

namespace hillhop::hills {

enum class TerrainKind { Waves, Hills, Points, Paths, Formula };

struct TerrainSettings {
    TerrainKind kind = TerrainKind::Waves;
    double base = 400;                  ///< px
    double slope = 0;                   ///< px down for each px right
    double spacing = 2;                 ///< px
    Rows waves{3, {50, 100 * kPi, 0}};  ///< amplitude in px, wavelength in px, phase in rad
    HillShape hills;
    Rows points{2, {0, 300, 200, 390, 420, 450, 640, 390, 820, 430, 1040, 470, 1300, 260}};  ///< px
    bool smooth = false;
    Paths paths = Paths::parse(
        {"M -200 380 L 250 380 C 450 380 500 800 800 800 L 1000 800 A 130 130 0 0 0 1000 540 "
         "A 130 130 0 0 0 1000 800 L 1300 800 C 1400 800 1450 780 1500 750",
         "M 1900 820 L 3200 820 L 3200 960 L 1900 960 Z"});
    Formula formula{"400 + 50*cos(x/50)"};
    Coefficients coefficients;
    UnitSystem formulaUnits = UnitSystem::Pixels;
};

struct BallSettings {
    double radius = 25;    ///< px
    Vec2 start{210, 300};  ///< px
    Vec2 velocity{10, 0};  ///< px/frame
};

struct GravitySettings {
    double normal = 1;  ///< px/frame²
    double dive = 2;    ///< px/frame²

    [[nodiscard]] double when(bool held) const { return held ? dive : normal; }
};

/// The parameters of the scene. Each model has its own besides.
struct Settings {
    double frameMillis = 30;
    TerrainSettings terrain;
    NamedRows surfaces = noSurfaces();
    Zones zones;
    BallSettings ball;
    Interval speed{2, 50};  ///< px/frame
    GravitySettings gravity;
    double grace = 15;   ///< degrees
    double metre = 100;  ///< px
    double zero = 400;   ///< the y of zero height
};

void describe(Binder& bind, Settings& settings);

/// Throws an InputError for points out of order, bad path data, an unknown surface or an open zone.
void checkGround(const Values& values);

}  // namespace hillhop::hills
