#pragma once

#include <string_view>

namespace hillhop::levels {

/// What the words of some names say about a shape or a layer.
class Sense {
public:
    enum Kind : unsigned {
        Start = 1U << 0U,
        Goal = 1U << 1U,
        Exit = 1U << 2U,  ///< a goal, unless it lies below all ground
        Hazard = 1U << 3U,
        Toy = 1U << 4U,      ///< ground in any layer
        Ground = 1U << 5U,   ///< a layer of this name is where the ground is
        Terrain = 1U << 6U,  ///< ground too, but other layers may hold more
        OneWay = 1U << 7U,
        Thing = 1U << 8U,  ///< a creature or a pickup
        Scenery = 1U << 9U,
        Trigger = 1U << 10U,
        Moving = 1U << 11U,
    };

    Sense() = default;
    /// Words part at capitals, digits and marks, in any case, and plurals count.
    explicit Sense(std::string_view name);

    /// Whether it has any of these kinds.
    [[nodiscard]] bool has(unsigned kinds) const { return (kinds_ & kinds) != 0; }
    [[nodiscard]] bool empty() const { return !has(~unsigned{Moving}); }
    void add(Sense other) { kinds_ |= other.kinds_; }

private:
    unsigned kinds_ = 0;
};

}  // namespace hillhop::levels
