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

/// The fields of `course.boxes`, in order.
enum class BoxField : std::size_t { Gap, Direction, Length, Width };

/// The number of the box that `course.boxes` lists first.
inline constexpr std::int64_t kFirstListed = 2;

struct CourseSettings {
    std::uint32_t seed = 1;
    Interval gaps{150, 300};  ///< px
    double shrink = 0;
    double leastSize = 20;  ///< px
    Rows boxes{4, {}};

    /// What the list says of the box with this number, if anything.
    [[nodiscard]] std::optional<double> listed(std::int64_t number, BoxField field) const;
    [[nodiscard]] std::int64_t lastListed() const {
        return kFirstListed - 1 + static_cast<std::int64_t>(boxes.size());
    }
};

/// The parameters of the scene. Each model has its own besides.
struct Settings {
    double frameMillis = 20;
    double metre = 100;  ///< px
    BoxSettings box;
    PieceSettings piece;
    JumpSettings jump;
    CourseSettings course;

    /// The top of the box with this number.
    [[nodiscard]] Region topOf(std::int64_t number) const;
};

void describe(Binder& bind, Settings& settings);

/// The settings at some frame. An edit makes a new world.
struct World : Setup, Settings {
    explicit World(Values given)
        : Setup(std::move(given)), Settings(settingsFrom<Settings>(values)) {}

    /// The corners as `box.region` would list them, to a tenth of a pixel.
    [[nodiscard]] Rows cornerRows() const {
        std::vector<double> cells;
        for (const Vec2 corner : topOf(0).corners) {
            cells.insert(cells.end(),
                         {std::round(10 * corner.x) / 10, std::round(10 * corner.y) / 10});
        }
        return {2, cells};
    }
};

}  // namespace hillhop::jump
