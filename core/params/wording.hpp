#pragma once

#include "core/params/units.hpp"

namespace hillhop {

// Formats stored numbers. Each result is in pixels and frames until `Text::in` converts it.

/// The words that `wording` gives for the viewer's units.
Text worded(Text::Restatement wording);

/// A number with its unit. `decimals` are those for pixels and frames; a larger unit gets more.
Text quantity(double stored, Unit unit, int decimals);
/// The same with up to six digits, for a value that someone chose.
Text quantity(double stored, Unit unit);

/// The number as a file has it, bare and exact; in metres and seconds, a quantity.
Text storedNumber(double stored, Unit unit);

/// A parameter's value: an option's label, or a quantity.
Text valueText(const Param& param, double stored);

/// The time of a frame, or of an event between two: "frame 21.285" or "0.639 s".
Text timeText(double frames);

}  // namespace hillhop
