#pragma once

#include <utility>
#include <variant>
#include <vector>

#include "core/base/text.hpp"
#include "core/base/vec.hpp"

namespace hillhop {

/// What a shape means. The theme gives each role its colours, width and marker.
enum class Role {
    Ground,
    Surface,
    GroundEdge,
    Rail,
    // Ground with a surface, by what that does.
    PlainSurface,
    Ice,
    Rough,
    Rubber,
    Belt,
    OneWay,
    Goal,
    Hazard,
    Body,
    BodyHeld,
    BodyDetail,
    BodyBefore,
    Trail,
    PathAhead,
    OtherGroundPath,  ///< a part of the trail or the path ahead that was over other ground
    Guide,
    Sample,
    Contact,
    Chord,
    Midpoint,
    UnusedMidpoint,
    Centre,
    RimPoint,
    Correction,
    Velocity,
    Normal,
    Force,
    Weight,
    Friction,
    Kinetic,
    SpinEnergy,
    Potential,
    Heat,
    Work,
    Total,
    Grid,
    BoxTop,
    BoxLit,
    BoxShaded,
    Floor,
    Shadow,
    Piece,
    PieceLit,
    Region,
    JudgedLine,
    Band,
    Tint,
    Verdict,
    Mass,
    Meter,
    MeterWindow,
    MeterLevel,
    // The Play view's scenery.
    Sun,
    Cloud,
    FarHill,
    FarHillEdge,
    Stripe,
    Soil,
    Turf,
    TurfEdge,
    Streak,
    Reward,
    Bird,
    BirdHeld,
    BirdWing,
    BirdBeak,
    BirdEye,
    Handle,
};

namespace shape {

struct Area {
    std::vector<Vec2> outline;
};

struct Line {
    std::vector<Vec2> points;
};

struct Disc {
    Vec2 centre{};
    double radius = 0;
};

/// A marker of fixed size on screen at each point.
struct Marks {
    std::vector<Vec2> points;
};

struct Arrow {
    Vec2 from{};
    Vec2 to{};
};

/// Words near `at`, towards `side` if there is room. With a zero `side` they are drawn on `at`, or
/// left out.
struct Label {
    Vec2 at{};
    Text text;
    Vec2 side = kUp;
};

}  // namespace shape

struct Shape {
    using Geometry = std::variant<shape::Area, shape::Line, shape::Disc, shape::Marks, shape::Arrow,
                                  shape::Label>;

    Role role{};
    Geometry geometry;
    double opacity = 1;
    std::size_t category = 0;  ///< which of its role's colours it takes

    /// The bounds of an area or a disc. They are empty for any other shape.
    [[nodiscard]] Rect bounds() const;
    /// Whether it draws anything inside `area`. Labels and lines of no length do not count.
    [[nodiscard]] bool touches(const Rect& area) const;
};

/// Shapes in world coordinates, furthest first.
struct Picture {
    std::vector<Shape> shapes;

    template <class Geometry>
    void add(Role role, Geometry geometry, double opacity = 1) {
        Shape& shape = shapes.emplace_back();
        shape.role = role;
        shape.geometry.emplace<Geometry>(std::move(geometry));
        shape.opacity = opacity;
    }

    void addTinted(Role role, std::vector<Vec2> outline, std::size_t category) {
        add(role, shape::Area{std::move(outline)});
        shapes.back().category = category;
    }
    void addTint(std::vector<Vec2> outline, std::size_t category) {
        addTinted(Role::Tint, std::move(outline), category);
    }

    void append(const Picture& nearer) {
        shapes.insert(shapes.end(), nearer.shapes.begin(), nearer.shapes.end());
    }

    /// The bounds of its areas and discs.
    [[nodiscard]] Rect bounds() const;
    /// A marker with its name beside it.
    void addPoint(Role role, Vec2 at, std::string_view name, Vec2 side) {
        add(role, shape::Marks{{at}});
        add(role, shape::Label{at, Text::verbatim(name), side});
    }
};

}  // namespace hillhop
