#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/vec.hpp"

namespace hillhop {

inline double squaredDistance(const Rect& box, Vec2 point) {
    return square(point.x - box.x.clamp(point.x)) + square(point.y - box.y.clamp(point.y));
}

inline double squaredDistance(const Rect& a, const Rect& b) {
    return square(std::min(0.0, a.x.within(b.x).size())) +
           square(std::min(0.0, a.y.within(b.y).size()));
}

/// A bounding volume hierarchy of axis-aligned boxes.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const Rect> boxes);

    [[nodiscard]] Rect bounds() const { return nodes_.empty() ? Rect() : nodes_.front().box; }

    /// Visits the index of each box whose `cost` is at most `limit`, cheap ones first. A box must
    /// cost at least as much as any box that contains it. `visit` may lower the limit.
    template <class Cost, class Visit>
    void search(const Cost& cost, const double& limit, const Visit& visit) const {
        if (nodes_.empty() || !(cost(nodes_.front().box) <= limit)) return;
        descend(0, cost, limit, visit);
    }

    template <class Visit>
    void forEachIn(const Rect& area, const Visit& visit) const {
        search([&](const Rect& box) { return box.overlaps(area) ? 0.0 : 1.0; }, 0, visit);
    }

    [[nodiscard]] bool hasAnyIn(const Rect& area) const {
        double limit = 0;
        search([&](const Rect& box) { return box.overlaps(area) ? 0.0 : 1.0; }, limit,
               [&](std::size_t /*item*/) { limit = -1; });
        return limit < 0;
    }

private:
    /// A branch's first child follows it.
    struct Node {
        Rect box;
        std::uint32_t second = 0;  ///< 0 in a leaf
        std::uint32_t item = 0;
    };

    void build(std::span<const Rect> boxes, std::span<std::uint32_t> items);

    template <class Cost, class Visit>
    void descend(std::size_t index, const Cost& cost, const double& limit,
                 const Visit& visit) const {
        const Node& node = nodes_[index];
        if (node.second == 0) return visit(std::size_t{node.item});
        std::pair<double, std::size_t> near{cost(nodes_[index + 1].box), index + 1};
        std::pair<double, std::size_t> far{cost(nodes_[node.second].box), node.second};
        if (far.first < near.first) std::swap(near, far);
        if (near.first <= limit) descend(near.second, cost, limit, visit);
        if (far.first <= limit) descend(far.second, cost, limit, visit);
    }

    std::vector<Node> nodes_;
};

}  // namespace hillhop
