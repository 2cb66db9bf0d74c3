#pragma once

#include <array>

#include "core/base/polygon.hpp"
#include "core/base/text.hpp"
#include "core/jump/isometry.hpp"

namespace hillhop::jump {

/// Distances this close count as equal.
inline constexpr double kTie = 1e-9;

/// The edge from the corner of the same number to the next. Each has the name of its topple.
enum class BoxEdge : std::size_t { Right, Bottom, Left, Top };

inline constexpr std::array kEdges{BoxEdge::Right, BoxEdge::Bottom, BoxEdge::Left, BoxEdge::Top};

inline Text labelOf(BoxEdge edge) {
    constexpr std::array kLabels{Text::phrase("right edge"), Text::phrase("bottom edge"),
                                 Text::phrase("left edge"), Text::phrase("top edge")};
    return kLabels.at(static_cast<std::size_t>(edge));
}

/// The vertical plane through a point, square to the nearest edge. It is measured on the ground.
struct Section {
    BoxEdge edge{};
    Vec2 groundOrigin{};   ///< where the plane crosses that edge
    Vec2 groundOutward{};  ///< of unit length
    double beyond = 0;     ///< how far the point is outside; negative inside
    double depth = 0;      ///< the box's extent along the plane

    bool operator==(const Section&) const = default;
};

/// The top of a box, on screen from the box's centre.
struct Region {
    /// The corners: top, right, bottom, left.
    std::array<Vec2, 4> corners{};

    static Region rectangle(double length, double width);

    /// Throws an InputError that says why, unless the region is convex, with its corners in order.
    void check() const;

    [[nodiscard]] Vec2 start(BoxEdge edge) const {
        return corners.at(static_cast<std::size_t>(edge));
    }
    [[nodiscard]] Vec2 end(BoxEdge edge) const {
        return corners.at((static_cast<std::size_t>(edge) + 1) % 4);
    }
    [[nodiscard]] Vec2 middleOf(BoxEdge edge) const { return (start(edge) + end(edge)) / 2.0; }
    [[nodiscard]] HalfPlane side(BoxEdge edge) const;
    [[nodiscard]] HalfPlane groundSide(BoxEdge edge) const;

    /// The border counts as inside.
    [[nodiscard]] bool contains(Vec2 point) const;
    /// The least multiple of `step` by which `other` must move so as not to overlap this one.
    [[nodiscard]] double separationFrom(const Region& other, Vec2 step) const;
    /// Its length along R and its width along L, on the ground.
    [[nodiscard]] Vec2 size() const;
    /// Stretched about the box's centre.
    [[nodiscard]] Region resized(Vec2 wanted) const;
    /// The section through `point`. Past a corner, its edge is the one that `point` is further
    /// beyond. The jump's `direction` settles a tie.
    [[nodiscard]] Section sectionThrough(Vec2 point, Direction direction) const;

    bool operator==(const Region&) const = default;
};

}  // namespace hillhop::jump
