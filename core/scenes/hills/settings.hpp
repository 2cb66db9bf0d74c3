#pragma once

#include "core/math/vec.hpp"
#include "core/params/values.hpp"
#include "core/terrain/hill_terrain.hpp"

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
    Texts paths{
        {"M 0 100 C 200 300 300 500 600 500 L 900 500 A 110 110 0 0 0 900 280 A 110 110 0 0 0 900 "
         "500 L 1300 500 C 1400 500 1450 480 1500 450",
         "M 1700 520 L 3000 520 L 3000 700 L 1700 700 Z"}};
    Formula formula{"400 + 50*cos(x/50)"};
    Coefficients coefficients;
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
    BallSettings ball;
    Interval speed{2, 50};  ///< px/frame
    GravitySettings gravity;
    double grace = 15;  ///< degrees
};

void describe(Binder& bind, Settings& settings);

/// Throws an InputError for points out of order, or bad path data.
void check(const Settings& settings);

}  // namespace hillhop::hills
