#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/math/vec.hpp"

namespace hillhop {

/// An immutable table of numbers. It is kept in blocks, which copies and edited versions share, so
/// that a change of one row among a million is cheap to make, check and undo.
class Rows {
public:
    /// In every block but the last.
    static constexpr std::size_t kBlockRows = 1024;

    /// Consecutive rows, and a summary by which a check can pass them all at once.
    struct Block {
        Block(std::size_t width, std::span<const double> numbers);

        std::vector<double> cells;
        std::vector<Interval> ranges;  ///< of each field; infinite if it has a NaN
        double leastRise = kInfinity;  ///< of the first field, from one row to the next
    };
    using Blocks = std::vector<std::shared_ptr<const Block>>;

    Rows() : Rows(1, {}) {}
    Rows(std::size_t width, const std::vector<double>& cells);

    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::span<const double> operator[](std::size_t row) const {
        return std::span(blocks()[row / kBlockRows]->cells)
            .subspan(row % kBlockRows * width_, width_);
    }
    [[nodiscard]] const Blocks& blocks() const { return *blocks_; }

    /// A copy in which `count` rows from `first` on give way to the rows in `cells`. If the length
    /// changes, so do all later blocks.
    [[nodiscard]] Rows spliced(std::size_t first, std::size_t count,
                               std::span<const double> cells) const;

    /// Whether the two are copies of one table. Equal ones could differ in the sign of a zero.
    [[nodiscard]] bool isSameAs(const Rows& other) const { return blocks_ == other.blocks_; }
    bool operator==(const Rows& other) const;

private:
    std::size_t width_;
    std::size_t size_;
    std::shared_ptr<const Blocks> blocks_;
};

}  // namespace hillhop
