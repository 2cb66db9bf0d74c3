#include "widgets/render/axis.hpp"

namespace hillhop {

Axis Axis::in(const Units& units, Unit unit) const {
    const double from = units.shown(values.from, unit);
    const double to = units.shown(values.to, unit);
    return from <= to ? Axis{{from, to}, pixels} : Axis{{to, from}, {pixels.to, pixels.from}};
}

std::vector<double> Axis::ticks(double apart, double finest) const {
    const double least =
        std::max(finest, values.size() * apart / std::max(1.0, std::abs(pixels.size())));
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    double step = 10 * power;
    for (const double multiple : {5, 2, 1})
        step = multiple * power >= least ? multiple * power : step;
    std::vector<double> found;
    const double first = std::ceil(values.from / step);
    for (int i = 0; i < 100 && (first + i) * step <= values.to; ++i)
        found.push_back((first + i) * step + 0.0);
    // One tick gives no scale.
    constexpr double kLeastApart = 30;
    return found.size() < 2 && apart > kLeastApart ? ticks(0.7 * apart, finest) : found;
}

Interval padded(Interval values) {
    if (values.size() < 0) return {0, 1};
    // Rounding in a constant is not worth a whole plot's height.
    const double size = std::max(std::abs(values.from), std::abs(values.to));
    return values.size() < 1e-5 * size + 1e-6 ? values.grown(std::max(1.0, 1e-3 * size))
                                              : values.grown(0.06 * values.size());
}

QString tickLabel(double value) {
    if (std::abs(value) >= 1e12) return QString::number(value, 'g', 3);
    if (std::abs(value) >= 1e6 && std::fmod(value, 1e4) == 0)
        return QString::number(value / 1e6, 'g', 6) + "M";
    if (std::abs(value) >= 1e4 && std::fmod(value, 1e3) == 0)
        return QString::number(value / 1e3, 'g', 9) + "k";
    return QString::number(value, 'g', 10);
}

}  // namespace hillhop
