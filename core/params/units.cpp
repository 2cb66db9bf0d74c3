#include "core/params/units.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/params/quantity.hpp"

namespace hillhop {
namespace {

/// What the stored numbers of `unit` count.
CompoundUnit compoundOf(Unit unit) {
    constexpr double kDegree = kPi / 180;
    switch (unit) {
        case Unit::None: break;
        case Unit::Pixels:
        case Unit::Level:
        case Unit::Drop:
        case Unit::AlwaysPixels: return {1, {1, 0, 0}, 1, 0};
        case Unit::Speed:
        case Unit::DropSpeed: return {1, {1, -1, 0}, 1, -1};
        case Unit::Acceleration: return {1, {1, -2, 0}, 1, -2};
        case Unit::Energy: return {1, {2, -2, 0}, 2, -2};
        case Unit::Radians: return {1, {0, 0, 1}};
        case Unit::Degrees: return {kDegree, {0, 0, 1}};
        case Unit::Spin: return {kDegree, {0, -1, 1}, 0, -1};
        case Unit::PerFrame:
        case Unit::Rate: return {1, {0, -1, 0}, 0, -1};
        case Unit::PerPixel: return {1, {-1, 0, 0}, -1, 0};
        case Unit::Frames: return {1, {0, 1, 0}, 0, 1};
        case Unit::Millis: return {0.001, {0, 1, 0}};
    }
    return {};
}

/// A product of these powers of the pixel and the frame, in metres and seconds.
double inMetresAndSeconds(const Units& units, int pixels, int frames) {
    return std::pow(units.metre, -pixels) * std::pow(units.frameMillis / 1000, frames);
}

/// Rounds off the error of a conversion, so that 20 cm is saved as 20 and not 20.000000000000004.
double tidied(double value) {
    return parseNumber(formatSignificant(value, 15)).value_or(value);
}

/// The unit of `quantity`, which must be of the kind of `unit`.
CompoundUnit compoundFor(const Quantity& quantity, Unit unit) {
    const CompoundUnit wanted = compoundOf(unit);
    const std::optional<CompoundUnit> given = parseUnit(quantity.unit);
    const Text own = symbolOf(unit);
    const Text si = symbolOf(unit, UnitSystem::Si);
    Text kind = nameOfKind(wanted.dimension);
    if (unit != Unit::None) {
        kind = own.english() == si.english()
                   ? Text::tr("%1, as in %2").arg(kind).arg(own)
                   : Text::tr("%1, as in %2 or %3").arg(kind).arg(si).arg(own);
    }
    const std::string name = excerpt(quantity.unit);
    if (!given) throw InputError(Text::tr("unknown unit \"%1\"; expected %2").arg(name).arg(kind));
    if (given->dimension != wanted.dimension) {
        throw InputError(Text::tr("%1 measures %2; expected %3")
                             .arg(name)
                             .arg(nameOfKind(given->dimension))
                             .arg(kind));
    }
    // These units define the metre and the frame, so metres or frames would be circular.
    const bool isCircular = (unit == Unit::AlwaysPixels && given->pixels != 1) ||
                            (unit == Unit::Millis && given->frames != 0);
    if (isCircular)
        throw InputError(Text::tr("this cannot be given in %1; expected %2").arg(name).arg(kind));
    return *given;
}

struct Written {
    double stored = 0;
    UnitSystem system = UnitSystem::Pixels;
};

Written readWritten(const Units& units, std::string_view text, Unit unit) {
    const std::optional<Quantity> quantity = parseQuantity(text);
    if (!quantity) throw InputError(Text::tr("\"%1\" is not a number").arg(excerpt(text)));
    if (quantity->unit.empty()) {
        const double stored = units.stored(quantity->number, unit);
        return {stored == quantity->number ? stored : tidied(stored), units.system};
    }
    const CompoundUnit given = compoundFor(*quantity, unit);
    const CompoundUnit wanted = compoundOf(unit);
    const int pixels = given.pixels - wanted.pixels;
    const int frames = given.frames - wanted.frames;
    const double factor = given.size / wanted.size * inMetresAndSeconds(units, pixels, frames);
    double stored = factor == 1 ? quantity->number : tidied(quantity->number * factor);
    // Metres go up, and pixels down.
    if (pixels != 0 && pointsDown(unit))
        stored = tidied((unit == Unit::Level ? units.zero : 0) - stored);
    return {stored, pixels != 0 || frames != 0 ? UnitSystem::Si : UnitSystem::Pixels};
}

}  // namespace

Units Units::of(const Values& start, UnitSystem system) {
    const auto numberOr = [&start](std::string_view key, double fallback) {
        const std::optional<ParamId> id = start.find(key);
        return id ? start.number({*id}) : fallback;
    };
    const Units usual;
    return {system, numberOr("units.metre", usual.metre), numberOr("units.zero", 0),
            numberOr("frame_ms", usual.frameMillis)};
}

double Units::scale(Unit unit) const {
    if (!isSi() || unit == Unit::AlwaysPixels) return 1;
    const CompoundUnit compound = compoundOf(unit);
    return (pointsDown(unit) ? -1 : 1) *
           inMetresAndSeconds(*this, compound.pixels, compound.frames);
}

double Units::shown(double stored, Unit unit) const {
    if (!isSi() || unit == Unit::AlwaysPixels) return stored;
    if (pointsDown(unit)) stored = (unit == Unit::Level ? zero : 0) - stored;
    // One division at the end, so that round numbers stay round: 35 px is 0.35 m.
    const CompoundUnit compound = compoundOf(unit);
    double above = stored;
    double below = 1;
    for (int i = 0; i < std::abs(compound.pixels); ++i)
        (compound.pixels > 0 ? below : above) *= metre;
    for (int i = 0; i < std::abs(compound.frames); ++i) {
        above *= compound.frames > 0 ? frameMillis : 1000;
        below *= compound.frames > 0 ? 1000 : frameMillis;
    }
    return above / below;
}

double Units::stored(double shown, Unit unit) const {
    if (!isSi()) return shown;
    return (unit == Unit::Level ? zero : 0) + shown / scale(unit);
}

Interval Units::shown(Interval stored, Unit unit) const {
    const double from = shown(stored.from, unit);
    const double to = shown(stored.to, unit);
    return {std::min(from, to), std::max(from, to)};
}

double Units::read(std::string_view text, Unit unit) const {
    return readWritten(*this, text, unit).stored;
}

double Units::read(std::string_view text, const Param& param) const {
    const Written written = readWritten(*this, text, param.unit);
    if (written.system == UnitSystem::Pixels || param.unit == Unit::None) {
        param.check(written.stored);
        return written.stored;
    }
    // Seconds are seldom a whole number of frames.
    const double value =
        param.type == ParamType::Integer ? std::round(written.stored) : written.stored;
    if (param.allows(value)) return value;
    const Units si{UnitSystem::Si, metre, zero, frameMillis};
    throw InputError(Text::tr("%1 is out of range; allowed: %2")
                         .arg(excerpt(trimmed(text)))
                         .arg(si.allowed(param)));
}

Text Units::allowed(const Param& param) const {
    if (!isSi() || param.unit == Unit::None) return param.allowed();
    const Interval range = shown(param.valid, param.unit);
    return Text::tr("%1 to %2 %3")
        .arg(formatSignificant(range.from, 6))
        .arg(formatSignificant(range.to, 6))
        .arg(symbol(param.unit));
}

bool definesUnits(std::string_view key) {
    return key == "frame_ms" || key == "units" || key.starts_with("units.");
}

int rateOrder(Unit unit) {
    return -compoundOf(unit).frames;
}

}  // namespace hillhop
