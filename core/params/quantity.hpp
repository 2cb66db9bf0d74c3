#pragma once

#include <optional>
#include <string_view>

#include "core/base/text.hpp"

// Numbers as people write them, with a unit.
namespace hillhop {

/// The powers of the base quantities in a unit.
struct Dimension {
    int length = 0;
    int time = 0;
    int angle = 0;

    bool operator==(const Dimension&) const = default;
};

/// The name of a dimension, as in "a speed".
Text nameOfKind(Dimension dimension);

/// A unit is `size` times powers of the metre, the second, the radian, the pixel and the frame.
struct CompoundUnit {
    double size = 1;
    Dimension dimension{};
    int pixels = 0;  ///< how much of the power of length is in pixels
    int frames = 0;  ///< and of time in frames
};

/// The unit that all of `text` spells, as in "km/h" or "m/s^2".
std::optional<CompoundUnit> parseUnit(std::string_view text);

struct Quantity {
    double number = 0;
    std::string_view unit;  ///< empty for a bare number; it need not be a known one
};

/// Splits "9.81 m/s2". Nothing if `text` is not a finite number and what could be a unit.
std::optional<Quantity> parseQuantity(std::string_view text);

}  // namespace hillhop
