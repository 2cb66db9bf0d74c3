#pragma once

#include <optional>

#include "core/ground/editing/edge.hpp"

namespace hillhop::editing {

/// In px. Points that are closer are one point.
inline constexpr double kSamePoint = 1e-6;

using Edges = std::vector<Edge>;

/// A point of a route.
struct Place {
    std::size_t edge = 0;
    double share = 0;
};

/// A subpath as it is edited. Node i is where edge i starts, and an open route has one more at its
/// end. A closed route's last edge leads back to its start.
struct Route {
    Edges edges{};
    bool isClosed = false;

    /// Strokes of no length are left out.
    static Route of(const Subpath& subpath);

    [[nodiscard]] std::size_t nodeCount() const { return edges.size() + (isClosed ? 0 : 1); }
    [[nodiscard]] Vec2 node(std::size_t index) const {
        return index < edges.size() ? edges[index].from : edges.back().to;
    }
    [[nodiscard]] std::optional<std::size_t> edgeBefore(std::size_t node) const;
    [[nodiscard]] std::optional<std::size_t> edgeAfter(std::size_t node) const;
    [[nodiscard]] bool isEnd(std::size_t node) const {
        return !edgeBefore(node) || !edgeAfter(node);
    }
    /// Whether the route turns by under half a degree at `node`. The tolerance allows for rounded
    /// numbers in files.
    [[nodiscard]] bool isSmooth(std::size_t node) const;

    [[nodiscard]] Tangent pose(const Place& place) const {
        return edges[place.edge].pose(place.share);
    }
    [[nodiscard]] Place end() const { return {edges.size() - 1, 1}; }
    [[nodiscard]] Place placeNearest(Vec2 point) const;
    /// The edges between two places. On a closed route they may lead past its start.
    [[nodiscard]] Edges between(const Place& from, const Place& to) const;
    /// The route with `piece` instead of what lies between two places.
    [[nodiscard]] Route spliced(const Place& from, const Place& to, const Edges& piece) const;

    bool operator==(const Route&) const = default;
};

Edges reversed(Edges edges);
void append(Edges& edges, const Edges& more);

}  // namespace hillhop::editing
