#include "core/params/quantity.hpp"

#include <array>
#include <cmath>
#include <initializer_list>

#include "core/base/numbers.hpp"
#include "core/base/vec.hpp"
#include "core/base/words.hpp"

namespace hillhop {
namespace {

constexpr Dimension kOfLength{1, 0, 0};
constexpr Dimension kOfTime{0, 1, 0};
constexpr Dimension kOfAngle{0, 0, 1};
constexpr Dimension kOfSpeed{1, -1, 0};
constexpr Dimension kOfAcceleration{1, -2, 0};
constexpr Dimension kOfEnergy{2, -2, 0};
constexpr Dimension kOfSpin{0, -1, 1};

/// Keeps the powers small, whatever is typed.
constexpr std::size_t kLongestUnit = 64;

struct Spelling {
    std::string_view words;  ///< with spaces between
    CompoundUnit compound;
};

constexpr std::array kSpellings{
    Spelling{"m metre metres meter meters 米", {1, kOfLength}},
    Spelling{"cm 厘米", {0.01, kOfLength}},
    Spelling{"mm 毫米", {0.001, kOfLength}},
    Spelling{"km 千米 公里", {1000, kOfLength}},
    Spelling{"in", {0.0254, kOfLength}},
    Spelling{"ft", {0.3048, kOfLength}},
    Spelling{"px pixel pixels 像素", {1, kOfLength, 1, 0}},
    Spelling{"s sec secs second seconds 秒", {1, kOfTime}},
    Spelling{"ms msec millis millisecond milliseconds 毫秒", {0.001, kOfTime}},
    Spelling{"us µs μs usec microsecond microseconds 微秒", {1e-6, kOfTime}},
    Spelling{"ns", {1e-9, kOfTime}},
    Spelling{"min", {60, kOfTime}},
    Spelling{"h 小时", {3600, kOfTime}},
    Spelling{"frame frames 帧", {1, kOfTime, 0, 1}},
    Spelling{"rad radian radians 弧度", {1, kOfAngle}},
    Spelling{"° º deg degree degrees 度", {kPi / 180, kOfAngle}},
    Spelling{"mph", {0.44704, kOfSpeed}},
    Spelling{"kph", {1 / 3.6, kOfSpeed}},
    Spelling{"rpm", {kPi / 30, kOfSpin}},
    // There is no mass, so units per kg are matched as single names.
    Spelling{"N/kg", {1, kOfAcceleration}},
    Spelling{"J/kg", {1, kOfEnergy}},
    Spelling{"kJ/kg", {1000, kOfEnergy}},
};

/// Removes the first matching prefix in `starts` from `text`, and returns whether there was one.
bool skipAny(std::string_view& text, std::initializer_list<std::string_view> starts) {
    for (const std::string_view start : starts) {
        if (!text.starts_with(start)) continue;
        text.remove_prefix(start.size());
        return true;
    }
    return false;
}

/// Typeset text has a no-break or a thin space before a unit.
void skipSpaces(std::string_view& text) {
    while (skipAny(text, {" ", "\t", "\u00a0", "\u2009", "\u202f"})) {
    }
}

/// Takes the longest name of a unit off the start of `text`.
std::optional<CompoundUnit> takeName(std::string_view& text) {
    std::optional<CompoundUnit> found;
    std::size_t longest = 0;
    for (const Spelling& spelling : kSpellings) {
        for (const std::string_view word : split(spelling.words, ' ')) {
            if (word.size() <= longest || !text.starts_with(word)) continue;
            longest = word.size();
            found = spelling.compound;
        }
    }
    text.remove_prefix(longest);
    return found;
}

int takePower(std::string_view& text) {
    skipAny(text, {"^", "**"});
    const int sign = skipAny(text, {"-", "−", "⁻"}) ? -1 : 1;
    if (skipAny(text, {"2", "²"})) return 2 * sign;
    return skipAny(text, {"1", "¹"}) ? sign : 0;
}

void multiply(CompoundUnit& product, const CompoundUnit& factor, int power) {
    product.size *= std::pow(factor.size, power);
    product.dimension.length += factor.dimension.length * power;
    product.dimension.time += factor.dimension.time * power;
    product.dimension.angle += factor.dimension.angle * power;
    product.pixels += factor.pixels * power;
    product.frames += factor.frames * power;
}

}  // namespace

Text nameOfKind(Dimension dimension) {
    if (dimension == Dimension{}) return Text::tr("a plain number");
    if (dimension == kOfLength) return Text::tr("a length");
    if (dimension == kOfTime) return Text::tr("a time");
    if (dimension == kOfAngle) return Text::tr("an angle");
    if (dimension == kOfSpeed) return Text::tr("a speed");
    if (dimension == kOfAcceleration) return Text::tr("an acceleration");
    if (dimension == kOfEnergy) return Text::tr("an energy per unit mass");
    if (dimension == kOfSpin) return Text::tr("a rate of turning");
    if (dimension == Dimension{0, -1, 0}) return Text::tr("a share per unit of time");
    if (dimension == Dimension{-1, 0, 0}) return Text::tr("a share per unit of length");
    return Text::tr("another kind of quantity");
}

std::optional<CompoundUnit> parseUnit(std::string_view text) {
    if (text.size() > kLongestUnit) return std::nullopt;
    if (text.starts_with("1/")) text.remove_prefix(1);
    CompoundUnit product;
    int sign = skipAny(text, {"/"}) ? -1 : 1;
    while (true) {
        skipSpaces(text);
        const std::optional<CompoundUnit> factor = takeName(text);
        if (!factor) return std::nullopt;
        std::string_view afterPower = text;
        const int power = takePower(afterPower);
        if (power != 0) text = afterPower;
        multiply(product, *factor, sign * (power != 0 ? power : 1));

        const std::size_t left = text.size();
        skipSpaces(text);
        if (text.empty()) return product;
        sign = skipAny(text, {"/"}) ? -1 : 1;
        // Names do not run together: "mms" is no unit.
        if (sign > 0 && !skipAny(text, {"*", "·", "⋅"}) && text.size() == left) return std::nullopt;
    }
}

std::optional<Quantity> parseQuantity(std::string_view text) {
    text = trimmed(text);
    const bool isNegative = skipAny(text, {"-", "−"});
    if (!isNegative) skipAny(text, {"+"});
    if (text.starts_with('-')) return std::nullopt;

    double size = 0;
    const auto [stop, error] = leadingNumber(text, size);
    if (error != std::errc() || !std::isfinite(size)) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(stop - text.data()));
    skipSpaces(text);
    const bool goesOn = text.find_first_of("0123456789.,:+-") == 0 && !text.starts_with("1/");
    if (goesOn) return std::nullopt;
    return Quantity{isNegative ? -size : size, text};
}

}  // namespace hillhop
