#pragma once

#include <map>

#include "core/ground/editing/route.hpp"
#include "core/ground/paths/box_tree.hpp"
#include "core/params/paths.hpp"

namespace hillhop::editing {

/// A draggable handle in a drawing.
struct Knob {
    enum class Kind {
        Node,
        TangentBefore,
        TangentAfter,
        Size,   ///< of the bend that starts at `node`
        Whole,  ///< all of the route
    };

    std::size_t route = 0;
    std::size_t node = 0;
    Kind kind = Kind::Node;
    Vec2 at{};

    [[nodiscard]] bool isTangent() const {
        return kind == Kind::TangentBefore || kind == Kind::TangentAfter;
    }
    bool operator==(const Knob&) const = default;
};

/// A point of a drawing.
struct Spot {
    std::size_t route = 0;
    Place place;
};

/// A change to a drawing. Routes with no edges count as none.
struct Revision {
    std::map<std::size_t, std::vector<Route>> replaced{};  ///< by the index of the route that goes
    std::vector<Route> added{};                            ///< as one new path
    /// Each is a new path, with the name of its surface.
    std::vector<std::pair<std::vector<Route>, std::string>> surfaced{};

    static Revision of(std::size_t route, Route replacement);
    /// The added routes and the replacements.
    [[nodiscard]] std::vector<Route> newRoutes() const;
};

/// Routes that have nothing to write are left out.
Path pathThrough(std::span<const Route> routes);

/// A list of paths as it is edited: all their subpaths as routes, indexed so that a query costs
/// about the same among many.
class Drawing {
public:
    explicit Drawing(Paths paths);
    /// A drawing with no paths, used only for its knobs.
    explicit Drawing(std::vector<Route> routes);

    [[nodiscard]] const Paths& paths() const { return paths_; }
    [[nodiscard]] const std::vector<Route>& routes() const { return routes_; }
    /// The index of the path that a route is in.
    [[nodiscard]] std::size_t pathOf(std::size_t route) const;
    [[nodiscard]] std::size_t edgeCount() const { return edges_.size(); }

    /// The knobs in `area`, in order along the routes, except where they would crowd a view whose
    /// pixels are `pixel` wide.
    [[nodiscard]] std::vector<Knob> knobsIn(const Rect& area, double pixel) const;
    /// The knob of this `kind`, Node or Size, in `route` that is nearest to `point`.
    [[nodiscard]] std::optional<Knob> knobNearest(std::size_t route, Knob::Kind kind,
                                                  Vec2 point) const;
    /// The nearest end of a rail within `reach`, other than `except`.
    [[nodiscard]] std::optional<Knob> endNear(Vec2 point, double reach,
                                              const std::optional<Knob>& except = {}) const;
    [[nodiscard]] std::optional<Spot> spotNear(Vec2 point, double reach) const;

    /// Paths that the revision does not touch are shared. Throws an InputError for one that reaches
    /// too far.
    [[nodiscard]] Paths revised(const Revision& revision) const;

private:
    struct EdgeId {
        std::size_t route = 0;
        std::size_t edge = 0;
    };

    void buildIndex();
    void addKnobs(std::size_t index);
    void addTangents(const Knob& node, double pixel, std::vector<Knob>& knobs) const;

    Paths paths_;
    std::vector<Route> routes_;
    std::vector<std::size_t> routeEnds_;  ///< for each path, the index after its last route
    std::vector<EdgeId> edges_;
    std::vector<Knob> knobs_;  ///< nodes and sizes
    BoxTree edgeTree_;
    BoxTree knobTree_;
};

}  // namespace hillhop::editing
