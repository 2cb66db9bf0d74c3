#pragma once

#include "core/math/vec.hpp"
#include "core/params/values.hpp"
#include "core/terrain/hill_terrain.hpp"

namespace hillhop {
class Binder;
}

namespace hillhop::hills {

enum class ModelChoice { Classic, Chord, Exact, Box2d };
enum class TerrainKind { Waves, Hills, Points };

struct TerrainSettings {
    TerrainKind kind = TerrainKind::Waves;
    double base = 400;                  ///< px
    double slope = 0;                   ///< px down for each px right
    double spacing = 2;                 ///< px
    Rows waves{3, {50, 100 * kPi, 0}};  ///< amplitude in px, wavelength in px, phase in rad
    HillShape hills;
    Rows points{2, {0, 300, 200, 390, 420, 450, 640, 390, 820, 430, 1040, 470, 1300, 260}};  ///< px
    bool smooth = false;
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

struct ArcadeSettings {
    double gain = 0.5;    ///< px/frame, each frame downhill
    double loss = 0.02;   ///< share of the speed, per px/frame of falling, each frame uphill
    double decay = 0.01;  ///< px/frame, every frame
    double diveBoost = 2;
    double impact = 0;
};

struct MaterialSettings {
    double friction = 0;
    double restitution = 0;
    double inertia = 0;  ///< I / (m · r²)
};

struct Settings {
    ModelChoice model = ModelChoice::Chord;
    double frameMillis = 30;
    TerrainSettings terrain;
    BallSettings ball;
    Interval speed{2, 50};  ///< px/frame
    GravitySettings gravity;
    ArcadeSettings arcade;
    double wrap = 1000;  ///< px
    MaterialSettings material;

    [[nodiscard]] bool isArcade() const {
        return model == ModelChoice::Classic || model == ModelChoice::Chord;
    }
};

void describe(Binder& bind, Settings& settings);

/// Throws an InputError for points out of order, or for a model that this build lacks.
void check(const Settings& settings);

}  // namespace hillhop::hills
