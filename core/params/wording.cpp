#include "core/params/wording.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "core/base/numbers.hpp"

namespace hillhop {

namespace {

Text withSymbol(const std::string& digits, Unit unit, const Units& units) {
    return unit == Unit::None ? Text::verbatim(digits)
                              : Text::tr("%1 %2").arg(digits).arg(units.symbol(unit));
}

}  // namespace

Text worded(Text::Restatement wording) {
    const Text plain = wording(Units());
    return plain.varying(std::move(wording));
}

Text quantity(double stored, Unit unit, int decimals) {
    return worded([=](const Units& units) {
        const auto more = static_cast<int>(std::round(-std::log10(std::abs(units.scale(unit)))));
        return withSymbol(formatFixed(units.shown(stored, unit), decimals + std::max(0, more)),
                          unit, units);
    });
}

Text quantity(double stored, Unit unit) {
    return worded([=](const Units& units) {
        return withSymbol(formatSignificant(units.shown(stored, unit), 6), unit, units);
    });
}

Text storedNumber(double stored, Unit unit) {
    return worded([=](const Units& units) {
        return units.isSi() ? quantity(stored, unit).in(units)
                            : Text::verbatim(formatExact(stored));
    });
}

Text valueText(const Param& param, double stored) {
    return param.unit == Unit::None ? param.display(stored) : quantity(stored, param.unit);
}

Text timeText(double frames) {
    return worded([frames](const Units& units) {
        if (units.isSi())
            return withSymbol(formatFixed(units.shown(frames, Unit::Frames), 3), Unit::Frames,
                              units);
        return Text::tr("frame %1").arg(frames, frames == std::floor(frames) ? 0 : 3);
    });
}

}  // namespace hillhop
