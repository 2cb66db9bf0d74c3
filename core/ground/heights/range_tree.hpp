#pragma once

#include <vector>

#include "core/base/vec.hpp"

namespace hillhop {

/// A segment tree of intervals, which finds the hull of any run of them in logarithmic time.
class RangeTree {
public:
    RangeTree() = default;
    /// `leaves` must not be empty.
    explicit RangeTree(const std::vector<Interval>& leaves) : nodes_(leaves.size()) {
        nodes_.insert(nodes_.end(), leaves.begin(), leaves.end());
        for (std::size_t node = leaves.size() - 1; node > 0; --node) {
            nodes_[node] = nodes_[2 * node];
            nodes_[node].cover(nodes_[2 * node + 1]);
        }
    }

    [[nodiscard]] Interval whole() const { return nodes_[1]; }
    /// Grows `range` to cover the intervals from `first` to just before `end`.
    void cover(Interval& range, std::size_t first, std::size_t end) const {
        const std::size_t leaves = nodes_.size() / 2;
        for (first += leaves, end += leaves; first < end; first /= 2, end /= 2) {
            if (first % 2 == 1) range.cover(nodes_[first++]);
            if (end % 2 == 1) range.cover(nodes_[--end]);
        }
    }

private:
    std::vector<Interval> nodes_;  ///< a binary tree, whose second half is the leaves
};

}  // namespace hillhop
