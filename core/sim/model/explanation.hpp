#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/params/param.hpp"
#include "core/params/values.hpp"
#include "core/sim/model/frame.hpp"
#include "core/sim/model/picture.hpp"
#include "core/sim/model/set_of.hpp"

namespace hillhop {

/// How a legend shows an overlay.
enum class Swatch {
    Mark,
    Line,
    Curve,  ///< of a graph: long enough to show its dashes, with its marker if it has a fill
    Arrow,
    Disc,
    Area,
    Stripes,
    Panel,  ///< words or an inset, which explain themselves: listed only as a switch
};

/// A part of the picture that can be switched off. Each overlay is a constant, which an OverlaySet
/// holds by address.
struct Overlay {
    std::string_view key;
    Phrase label;
    Role role{};
    Swatch swatch{};
    /// The camera steps back to show it, so it is not among "all" overlays.
    bool widensView = false;
};

using OverlaySet = SetOf<Overlay>;

// Every model has these two, which are drawn from its run.
inline constexpr Overlay kTrail{"trail", Text::phrase("Trail"), Role::Trail, Swatch::Line};
inline constexpr Overlay kPathAhead{"path", Text::phrase("Path ahead"), Role::PathAhead,
                                    Swatch::Line};

/// A stop within the step that led to a frame.
struct Phase {
    std::string_view key;
    Text label;
    std::size_t round = 0;  ///< phases that are shown side by side share a round
    Text roundLabel{};      ///< as in "sub-step 2 of 3"
    bool featured = false;  ///< in the round that the whole frame shows
};

/// The moment to explain, within a frame.
struct Instant {
    std::optional<std::size_t> phase{};  ///< none for the whole frame
    double blend = 1;                    ///< 0 at the frame before and 1 at this one
};

/// What a viewer wants drawn of a frame.
struct DrawRequest {
    Instant instant;
    Rect visible;
    double pixel = 1;  ///< the world size of a pixel on screen
    OverlaySet overlays;
    /// Whether an overlay is drawn only when it matters, and not wherever it applies.
    bool isTimely = false;
    bool isPressed =
        false;  ///< the user's button is down, which the run shows only from the next frame
    bool isPaused = false;  ///< there is time to read, so nothing that a reading names fades

    [[nodiscard]] bool shows(const Overlay& overlay) const { return overlays.has(overlay); }
};

/// A line of the inspector.
struct Reading {
    Text label;
    Text value{};  ///< with none, the label is a sentence across both columns
    std::optional<Role> role{};
    Text formula{};       ///< for its tooltip: how it is worked out, in symbols
    bool isMain = false;  ///< among the few that are always on view

    [[nodiscard]] Reading main() && {
        isMain = true;
        return std::move(*this);
    }
    [[nodiscard]] Reading being(std::string_view symbols) && {
        formula = Text::verbatim(symbols);
        return std::move(*this);
    }

    static Reading number(Text label, double value, Unit unit, std::optional<Role> role = {});
    /// A place in the scene.
    static Reading point(Text label, Vec2 value, std::optional<Role> role = {});
    /// A move, a velocity or a direction, with `unit` that of its x.
    static Reading vector(Text label, Vec2 value, Unit unit, std::optional<Role> role = {});
};

/// The readings with their quantities restated in `units`.
std::vector<Reading> inUnits(std::vector<Reading> readings, const Units& units);

/// Ties a parameter to a handle: it changes by `gradient` · (how far the handle is dragged).
struct Binding {
    Address address;
    Vec2 gradient{};
};

/// What a handle takes hold of, if it is the moving body and not a parameter.
enum class Grip { None, Body, Velocity };

struct Handle {
    Vec2 at{};
    Text hint;
    std::vector<Binding> bindings;
    std::optional<Vec2> tether{};       ///< a line joins the handle to this
    std::optional<Rows> initialRows{};  ///< of the bound list, if that lacks the bound cells
    /// The radius of the handle's object, if all of that object can be grabbed.
    double radius = 0;
    Grip grip = Grip::None;
    double framesOfVelocity =
        1;  ///< how many frames' travel lie between `tether` and a velocity's tip

    /// Whether the two are the same handle, perhaps of different frames.
    [[nodiscard]] bool isSameAs(const Handle& other) const {
        return grip == other.grip &&
               (grip != Grip::None || bindings.front().address == other.bindings.front().address);
    }
    [[nodiscard]] bool isPointOf(std::optional<ParamId> list) const {
        return !bindings.empty() && bindings.front().address.param == list;
    }
};

/// A second view beside the scene: the magnifier, or the side view.
struct Inset {
    Text title{};
    Rect bounds{};  ///< what must be in view
    Picture picture{};
    bool isDimmed = false;              ///< the inset's subject does not occur in the viewed frame
    std::optional<FrameIndex> frame{};  ///< the frame shown, if not the viewed one
    bool isBare = false;                ///< all of the inset's overlays are off
    bool isLow = false;   ///< at the bottom, because it would hide something at the top
    bool onLeft = false;  ///< because the action is on the right
};

/// What a following camera shows.
struct Framing {
    Rect bounds;
    Vec2 subject{};  ///< stays in place when the user zooms in
    /// A taller view adds most of its extra room above, and does not centre the bounds.
    bool isRoomAbove = false;
    std::optional<Rect> wider{};  ///< the bounds while an overlay that widens the view is on
};

/// What a tint stands for.
struct TintKey {
    std::size_t category = 0;
    Text label;
};

/// One of a few amounts that are compared side by side.
struct Bar {
    Text label;
    double value = 0;
    Role role{};
};

struct BarChart {
    Text title;
    Unit unit{};
    std::vector<Bar> bars;

    Text remark{};
    UnitSystem system = UnitSystem::Pixels;  ///< of the bars' values
};

/// A frame as plain data. Trails and ghosts are painted between `backdrop` and `foreground`.
struct Explanation {
    Picture backdrop;
    Picture foreground;
    std::optional<Inset> inset;
    Text headline;                    ///< large words over the scene
    std::vector<Reading> scoreboard;  ///< large numbers over the scene
    std::vector<TintKey> tints;       ///< listed beside the legend
    std::optional<BarChart> chart;
    bool hasGrid = false;
    std::vector<Handle> handles;
    std::optional<ParamId> drawable;  ///< a list of points, sorted by x, that the user can draw
};

/// The explanation with its words and bars restated in `units`. Its shapes stay in pixels.
Explanation inUnits(Explanation explanation, const Units& units);

}  // namespace hillhop
