#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/base/text.hpp"
#include "core/base/vec.hpp"

namespace hillhop {

/// What a stored number measures. All but the angles and Millis are made of pixels and frames.
enum class Unit {
    None,
    Pixels,
    Level,         ///< a y, which in metres is a height above `units.zero`
    Drop,          ///< a difference of two y
    AlwaysPixels,  ///< a length that defines the units, and so is never shown in metres
    Speed,
    DropSpeed,  ///< along y
    Acceleration,
    Energy,  ///< per unit mass
    Radians,
    Degrees,
    Spin,      ///< degrees in each frame
    PerFrame,  ///< a share that is lost in each frame
    Rate,      ///< of a steady decay, for each frame
    PerPixel,
    Frames,
    Millis,
};

/// What numbers are shown in: as they are stored, or in metres and seconds with y upwards.
enum class UnitSystem { Pixels, Si };

Text symbolOf(Unit unit, UnitSystem system = UnitSystem::Pixels);

/// Whether the quantity grows downwards in pixels, and so upwards in metres.
constexpr bool pointsDown(Unit unit) {
    return unit == Unit::Level || unit == Unit::Drop || unit == Unit::DropSpeed;
}

enum class ParamType {
    Number,
    Integer,
    Toggle,
    Choice,
    Records,    ///< a list of objects with named fields
    Points,     ///< a list of [x, y]
    Paths,      ///< a list of SVG paths
    Zones,      ///< a list of closed paths, each with a name and a kind
    NamedRows,  ///< objects with named fields, each under a name of the user's
    Formula,    ///< an expression in x
    Script,     ///< a file of JavaScript
};

/// The `fallback` of a field that has no default, and the cell of a row that leaves it out.
inline constexpr double kLeftOut = kInfinity;

/// Whether a change can be an edit, which applies from a frame on.
enum class Timing { Editable, FromStart };

class Values;

struct Option {
    std::string_view key;
    Text label;
    Text help{};
};

/// The full description of a parameter. Files, flags, sliders and the manual are made from this.
struct Param {
    std::string_view key;
    Text label;
    Text help;
    Unit unit = Unit::None;
    Interval valid{};   ///< for a list, its length
    Interval slider{};  ///< the useful part of `valid`
    Timing timing = Timing::Editable;
    bool closesRange = false;  ///< the upper end of a range that the parameter before it opens
    /// The value forced while runs are compared, if the scene's own value would hide their
    /// differences.
    std::optional<double> whileCompared{};
    std::vector<Option> options{};
    std::vector<Param> fields{};  ///< of a list's rows
    double fallback = 0;          ///< of a field that a row leaves out
    bool isMain = false;          ///< shown on the window's first screen
    Text rangeLabel{};            ///< of the whole range, if this closes one
    Text siLabel{};               ///< where `label` is untrue in metres and seconds
    Text siHelp{};
    std::size_t firstNumber = 1;  ///< what people call the first of a list of records
    int sinceFormat = 1;          ///< the first scene format that has this key
    /// After the window has changed this value, rewrites others so that they mean what they did.
    void (*restateOthers)(Values&) = nullptr;

    // Set by the Binder.
    ParamType type = ParamType::Number;
    std::size_t group = 0;
    bool isByName = false;  ///< a number for each name in the formula or script before it

    [[nodiscard]] const Text& labelIn(UnitSystem system) const {
        return system == UnitSystem::Si && !siLabel.empty() ? siLabel : label;
    }
    [[nodiscard]] const Text& helpIn(UnitSystem system) const {
        return system == UnitSystem::Si && !siHelp.empty() ? siHelp : help;
    }

    [[nodiscard]] bool isList() const {
        return type == ParamType::Records || type == ParamType::Points;
    }
    /// Whether the value is Paths, and never an edit.
    [[nodiscard]] bool isPaths() const { return type == ParamType::Paths; }
    /// Whether `Address{id}` is all of its value.
    [[nodiscard]] bool isScalar() const {
        return !isByName && (type == ParamType::Number || type == ParamType::Integer ||
                             type == ParamType::Toggle || type == ParamType::Choice);
    }
    /// A list that can be too long for sliders, and is edited on the canvas.
    [[nodiscard]] bool isLongList() const { return isList() && valid.to > 64; }

    /// The range for a slider that is at `value`. Only a coefficient's depends on that.
    [[nodiscard]] Interval sliderAround(double value) const;

    /// What a value may be, as in "0.5 to 500 px".
    [[nodiscard]] Text allowed() const;
    /// One value as JSON, as in `2.5`, `true` or `"chord"`.
    [[nodiscard]] std::string format(double value) const;
    /// One value for a person to read: an option's label, or a few digits.
    [[nodiscard]] Text display(double value) const;
    [[nodiscard]] bool allows(double value) const {
        return valid.contains(value) && (type == ParamType::Number || value == std::floor(value));
    }
    /// Throws an InputError unless `value` is allowed. For a list, that is its length.
    void check(double value) const;
};

}  // namespace hillhop
