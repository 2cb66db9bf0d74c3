#include "core/model/explanation.hpp"

#include "core/text/numbers.hpp"

namespace hillhop {

Reading Reading::number(Text label, double value, Unit unit, std::optional<Role> role) {
    const std::string digits = formatFixed(value, std::abs(value) < 10 ? 3 : 2);
    if (unit == Unit::None) return {std::move(label), Text::verbatim(digits), role};
    return {std::move(label), Text::tr("%1 %2").arg(digits).arg(symbolOf(unit)), role};
}

Reading Reading::point(Text label, Vec2 value, std::optional<Role> role) {
    const std::string digits = formatFixed(value.x, 2) + ", " + formatFixed(value.y, 2);
    return {std::move(label), Text::verbatim(digits), role};
}

}  // namespace hillhop
