#include "core/params/param.hpp"

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"

namespace hillhop {

Text symbolOf(Unit unit, UnitSystem system) {
    const auto either = [system](const Text& stored, std::string_view si) {
        return system == UnitSystem::Si ? Text::verbatim(si) : stored;
    };
    switch (unit) {
        case Unit::None: break;
        case Unit::Pixels:
        case Unit::Level:
        case Unit::Drop: return either(Text::verbatim("px"), "m");
        case Unit::AlwaysPixels: return Text::verbatim("px");
        case Unit::Speed:
        case Unit::DropSpeed: return either(Text::tr("px/frame"), "m/s");
        case Unit::Acceleration: return either(Text::tr("px/frame²"), "m/s²");
        case Unit::Energy: return either(Text::tr("px²/frame²"), "J/kg");
        case Unit::Radians: return Text::verbatim("rad");
        case Unit::Degrees: return Text::verbatim("°");
        case Unit::Spin: return either(Text::tr("°/frame"), "°/s");
        case Unit::PerFrame:
        case Unit::Rate: return either(Text::tr("/frame"), "/s");
        case Unit::PerPixel: return either(Text::verbatim("/px"), "/m");
        case Unit::Frames: return either(Text::tr("frames"), "s");
        case Unit::Millis: return Text::verbatim("ms");
    }
    return {};
}

Interval Param::sliderAround(double value) const {
    if (!isByName) return slider;
    if (std::abs(value) < 1e-300) return {-1, 1};
    // From 0 to a round number that is at least twice the value.
    const double decade = std::pow(10.0, std::floor(std::log10(2 * std::abs(value))));
    const double lead = 2 * std::abs(value) / decade;
    const double end = decade * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10);
    return (value > 0 ? Interval{0, end} : Interval{-end, 0}).within(valid);
}

Text Param::allowed() const {
    const auto between = [this](const Text& pattern) {
        return pattern.arg(valid.from).arg(valid.to);
    };
    switch (type) {
        case ParamType::Toggle: return Text::tr("true or false");
        case ParamType::Choice: return Text::verbatim(join(keysOf(options), ", "));
        case ParamType::Records: return between(Text::tr("a list of %1 to %2 objects"));
        case ParamType::Points: return between(Text::tr("a list of %1 to %2 [x, y] pairs"));
        case ParamType::Paths:
            return between(Text::tr("a list of %1 to %2 strings, or objects with d and surface"));
        case ParamType::Zones:
            return between(Text::tr("a list of %1 to %2 objects with name, kind and d"));
        case ParamType::NamedRows: return between(Text::tr("an object of %1 to %2 named objects"));
        case ParamType::Formula:
            return Text::tr("a formula in x, of up to %1 characters").arg(valid.to);
        case ParamType::Script:
            return Text::tr("the name of a shipped script, or an object with name and lines");
        case ParamType::Integer: return between(Text::tr("a whole number, %1 to %2"));
        case ParamType::Number: break;
    }
    if (unit == Unit::None) return between(Text::tr("%1 to %2"));
    return between(Text::tr("%1 to %2 %3")).arg(symbolOf(unit));
}

std::string Param::format(double value) const {
    if (type == ParamType::Toggle) return value != 0 ? "true" : "false";
    if (type == ParamType::Choice)
        return '"' + std::string(options.at(static_cast<std::size_t>(value)).key) + '"';
    // Unlike a column, a scene keeps the sign of zero: its run must come back bit for bit.
    return value == 0 && std::signbit(value) ? "-0.0" : formatExact(value);
}

Text Param::display(double value) const {
    if (type == ParamType::Toggle) return value != 0 ? Text::tr("yes") : Text::tr("no");
    if (type == ParamType::Choice) return options.at(static_cast<std::size_t>(value)).label;
    return Text::verbatim(formatSignificant(value, type == ParamType::Integer ? 15 : 6));
}

void Param::check(double value) const {
    if (allows(value)) return;
    Text problem = Text::tr("%1 is not a whole number; allowed: %2");
    if (!std::isfinite(value)) {
        problem = Text::tr("%1 is not a finite number; allowed: %2");
    } else if (!valid.contains(value)) {
        problem = !isScalar() && !isByName ? Text::tr("the list has %1 entries; allowed: %2")
                                           : Text::tr("%1 is out of range; allowed: %2");
    }
    throw InputError(problem.arg(value).arg(allowed()));
}

}  // namespace hillhop
