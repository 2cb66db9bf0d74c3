#include "core/params/rows.hpp"

#include <algorithm>

namespace hillhop {

Rows Rows::spliced(std::size_t first, std::size_t count, std::span<const double> inserted) const {
    const auto head = std::span(cells()).first(first * width_);
    const auto tail = std::span(cells()).subspan((first + count) * width_);
    std::vector<double> joined;
    joined.reserve(head.size() + inserted.size() + tail.size());
    for (const auto part : {head, inserted, tail})
        joined.insert(joined.end(), part.begin(), part.end());
    return {width_, std::move(joined)};
}

Rows Rows::padded(std::size_t count, double filler) const {
    return spliced(size(), 0, std::vector((std::max(count, size()) - size()) * width_, filler));
}

}  // namespace hillhop
