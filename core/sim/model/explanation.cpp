#include "core/sim/model/explanation.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/base/numbers.hpp"
#include "core/params/wording.hpp"

namespace hillhop {

namespace {

/// Shown in metres, a fraction of a pixel needs more decimals.
int decimalsOfReading(double stored, double shown) {
    if (std::abs(shown) >= 10) return 2;
    if (std::abs(shown) >= 0.1 || std::abs(shown) >= std::abs(stored) || std::abs(stored) < 0.005)
        return 3;
    return std::abs(shown) < 1e-9
               ? 3
               : std::max(3, 1 - static_cast<int>(std::floor(std::log10(std::abs(shown)))));
}

Text pairText(Vec2 shown, Unit unit, const Units& units) {
    const int decimals = units.isSi() && unit == Unit::Pixels ? 3 : 2;
    const std::string digits =
        formatFixed(shown.x, decimals) + ", " + formatFixed(shown.y, decimals);
    return units.isSi() && unit != Unit::None
               ? Text::tr("%1 %2").arg(digits).arg(units.symbol(unit))
               : Text::verbatim(digits);
}

void restateLabels(Picture& picture, const Units& units) {
    for (Shape& each : picture.shapes) {
        if (auto* label = std::get_if<shape::Label>(&each.geometry))
            label->text = label->text.in(units);
    }
}

}  // namespace

Reading Reading::number(Text label, double value, Unit unit, std::optional<Role> role) {
    const auto wording = [=](const Units& units) {
        const double shown = units.shown(value, unit);
        const std::string digits = formatFixed(shown, decimalsOfReading(value, shown));
        return unit == Unit::None ? Text::verbatim(digits)
                                  : Text::tr("%1 %2").arg(digits).arg(units.symbol(unit));
    };
    return {std::move(label), worded(wording), role};
}

Reading Reading::point(Text label, Vec2 value, std::optional<Role> role) {
    const auto wording = [=](const Units& units) {
        return pairText(units.shownPlace(value), Unit::Pixels, units);
    };
    return {std::move(label), worded(wording), role};
}

Reading Reading::vector(Text label, Vec2 value, Unit unit, std::optional<Role> role) {
    const auto wording = [=](const Units& units) {
        return pairText(units.scale(unit) * Vec2(value.x, units.isSi() ? -value.y : value.y), unit,
                        units);
    };
    return {std::move(label), worded(wording), role};
}

std::vector<Reading> inUnits(std::vector<Reading> readings, const Units& units) {
    for (Reading& reading : readings) {
        reading.label = reading.label.in(units);
        reading.value = reading.value.in(units);
    }
    return readings;
}

Explanation inUnits(Explanation explanation, const Units& units) {
    restateLabels(explanation.backdrop, units);
    restateLabels(explanation.foreground, units);
    explanation.scoreboard = inUnits(std::move(explanation.scoreboard), units);
    if (std::optional<Inset>& inset = explanation.inset) {
        inset->title = inset->title.in(units);
        restateLabels(inset->picture, units);
    }
    if (std::optional<BarChart>& chart = explanation.chart) {
        for (Bar& bar : chart->bars) bar.value = units.shown(bar.value, chart->unit);
        chart->system = units.system;
    }
    return explanation;
}

}  // namespace hillhop
