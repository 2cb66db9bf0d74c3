#pragma once

#include <cstdint>
#include <memory>

#include "core/jump/region.hpp"
#include "core/params/binder.hpp"
#include "core/params/values.hpp"
#include "core/sim/model/model.hpp"

namespace hillhop {
class Binder;
}

namespace hillhop::jump {

struct BoxSettings {
    double length = 80;   ///< px along R
    double width = 80;    ///< px along L
    double height = 50;   ///< px
    Rows corners{2, {}};  ///< none, or four that replace length and width
};

struct PieceSettings {
    double radius = 32;   ///< px
    double height = 100;  ///< px
};

struct JumpSettings {
    Direction direction = Direction::Right;
    double gap = 200;       ///< px
    double distance = 255;  ///< px; 0 waits for the player
    double offset = 0;      ///< px
    double rate = 8;        ///< px for each frame held
    double max = 600;       ///< px
    double height = 150;    ///< px
    int flightFrames = 50;
};

struct CourseSettings {
    std::uint32_t seed = 1;
    Interval gaps{150, 300};  ///< px
};

/// The parameters of the scene. Each model has its own besides.
struct Settings {
    double frameMillis = 20;
    double metre = 100;  ///< px
    BoxSettings box;
    PieceSettings piece;
    JumpSettings jump;
    CourseSettings course;

    [[nodiscard]] Region region() const;
};

void describe(Binder& bind, Settings& settings);

/// Throws an InputError for a bad region, or for first boxes that overlap.
void check(const Settings& settings);

/// The settings and the region made from them. An edit makes a new world.
struct World : Setup, Settings {
    explicit World(Values given)
        : Setup(std::move(given)), Settings(settingsFrom<Settings>(values)), top(region()) {}

    /// The corners as `box.region` would list them, to a tenth of a pixel.
    [[nodiscard]] Rows cornerRows() const {
        std::vector<double> cells;
        for (const Vec2 corner : top.corners) {
            cells.insert(cells.end(),
                         {std::round(10 * corner.x) / 10, std::round(10 * corner.y) / 10});
        }
        return {2, cells};
    }

    Region top;
};

}  // namespace hillhop::jump
