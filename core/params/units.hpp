#pragma once

#include <string_view>

#include "core/params/param.hpp"
#include "core/params/values.hpp"

namespace hillhop {

/// Turns the pixels and frames of a scene into what a person reads and types, and back.
struct Units {
    UnitSystem system = UnitSystem::Pixels;
    double metre = 100;  ///< in pixels
    double zero = 400;   ///< the y of zero height
    double frameMillis = 30;

    /// `start` is a scene's start values: a later edit of `frame_ms` is slow motion, and does not
    /// redefine the second. Heights count from y = 0 in a kind of scene that has no `units.zero`.
    static Units of(const Values& start, UnitSystem system);

    [[nodiscard]] bool isSi() const { return system == UnitSystem::Si; }

    /// What one stored unit is shown as. It is negative where down is shown as up.
    [[nodiscard]] double scale(Unit unit) const;
    [[nodiscard]] double shown(double stored, Unit unit) const;
    [[nodiscard]] double stored(double shown, Unit unit) const;
    /// The result's ends are in ascending order.
    [[nodiscard]] Interval shown(Interval stored, Unit unit) const;
    [[nodiscard]] Vec2 shownPlace(Vec2 stored) const {
        return {shown(stored.x, Unit::Pixels), shown(stored.y, Unit::Level)};
    }
    [[nodiscard]] Text symbol(Unit unit) const { return symbolOf(unit, system); }

    /// The stored value for a number that may carry a unit, as in "9.81 m/s2". A bare number is in
    /// this system. Throws an InputError for a unit that is unknown or of another kind.
    [[nodiscard]] double read(std::string_view text, Unit unit) const;
    /// The same for a parameter. It also throws for a value that is not allowed, and gives the
    /// range in the system that the value was written in.
    [[nodiscard]] double read(std::string_view text, const Param& param) const;
    /// What a value may be, as in "0.005 to 5 m".
    [[nodiscard]] Text allowed(const Param& param) const;

    bool operator==(const Units&) const = default;
};

/// Whether the parameter with this key is one of those that Units are made of.
bool definesUnits(std::string_view key);

/// How many times a unit divides by time: 1 for a speed, and -1 for a count of frames.
int rateOrder(Unit unit);

}  // namespace hillhop
