#pragma once

#include <memory>

#include "core/model/model.hpp"
#include "core/params/binder.hpp"
#include "core/scenes/jump/settings.hpp"

namespace hillhop::jump {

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
