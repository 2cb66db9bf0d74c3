#include "core/ground/paths/box_tree.hpp"

#include <numeric>

namespace hillhop {

BoxTree::BoxTree(std::span<const Rect> boxes) {
    std::vector<std::uint32_t> items(boxes.size());
    std::iota(items.begin(), items.end(), 0);
    nodes_.reserve(2 * boxes.size());
    if (!items.empty()) build(boxes, items);
}

void BoxTree::build(std::span<const Rect> boxes, std::span<std::uint32_t> items) {
    const std::size_t index = nodes_.size();
    nodes_.push_back({boxes[items.front()], 0, items.front()});
    if (items.size() == 1) return;
    Rect centres;
    for (const std::uint32_t item : items) centres.include(boxes[item].centre());
    const int axis = centres.x.size() >= centres.y.size() ? 0 : 1;
    const std::size_t half = items.size() / 2;
    // Ties go by index, so that every standard library builds the same tree.
    std::ranges::nth_element(
        items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
        [&](std::uint32_t item) { return std::pair(boxes[item].centre()[axis], item); });
    build(boxes, items.first(half));
    nodes_[index].second = static_cast<std::uint32_t>(nodes_.size());
    build(boxes, items.subspan(half));
    nodes_[index].box = nodes_[index + 1].box;
    nodes_[index].box.cover(nodes_[nodes_[index].second].box);
}

}  // namespace hillhop
