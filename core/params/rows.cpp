#include "core/params/rows.hpp"

#include <algorithm>
#include <cmath>

namespace hillhop {

namespace {

void appendBlocks(Rows::Blocks& blocks, std::size_t width, std::span<const double> cells) {
    while (!cells.empty()) {
        const auto part = cells.first(std::min(cells.size(), Rows::kBlockRows * width));
        blocks.push_back(std::make_shared<const Rows::Block>(width, part));
        cells = cells.subspan(part.size());
    }
}

}  // namespace

Rows::Block::Block(std::size_t width, std::span<const double> numbers)
    : cells(numbers.begin(), numbers.end()), ranges(width, kEmptyInterval) {
    for (std::size_t field = 0; field < width; ++field) {
        for (std::size_t i = field; i < cells.size(); i += width) {
            ranges[field].cover(std::isnan(cells[i]) ? Interval{-kInfinity, kInfinity}
                                                     : Interval{cells[i], cells[i]});
        }
    }
    for (std::size_t i = width; i < cells.size(); i += width)
        leastRise = std::min(leastRise, cells[i] - cells[i - width]);
}

Rows::Rows(std::size_t width, const std::vector<double>& cells)
    : width_(width), size_(cells.size() / width) {
    Blocks blocks;
    appendBlocks(blocks, width, cells);
    blocks_ = std::make_shared<const Blocks>(std::move(blocks));
}

Rows Rows::spliced(std::size_t first, std::size_t count, std::span<const double> cells) const {
    Rows result = *this;
    result.size_ = size_ - count + cells.size() / width_;
    const std::size_t firstBlock = first / kBlockRows;
    const std::size_t endBlock =
        result.size_ == size_ ? (first + count + kBlockRows - 1) / kBlockRows : blocks().size();

    std::vector<double> remade;
    const auto keep = [&](std::size_t row, std::size_t end) {
        for (; row < end; ++row)
            remade.insert(remade.end(), (*this)[row].begin(), (*this)[row].end());
    };
    keep(firstBlock * kBlockRows, first);
    remade.insert(remade.end(), cells.begin(), cells.end());
    keep(first + count, std::min(size_, endBlock * kBlockRows));

    const auto head = std::span(blocks()).first(firstBlock);
    const auto tail = std::span(blocks()).subspan(endBlock);
    Blocks joined(head.begin(), head.end());
    appendBlocks(joined, width_, remade);
    joined.insert(joined.end(), tail.begin(), tail.end());
    result.blocks_ = std::make_shared<const Blocks>(std::move(joined));
    return result;
}

bool Rows::operator==(const Rows& other) const {
    return isSameAs(other) ||
           std::ranges::equal(blocks(), other.blocks(), [](const auto& a, const auto& b) {
               return a == b || a->cells == b->cells;
           });
}

}  // namespace hillhop
