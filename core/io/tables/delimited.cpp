#include "core/io/tables/delimited.hpp"

#include <algorithm>
#include <array>

#include "core/base/errors.hpp"
#include "core/base/words.hpp"

namespace hillhop {

bool RowReader::next() {
    while (!rest_.empty()) {
        readRow();
        while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
        if (!cells_.empty()) return true;
    }
    return false;
}

void RowReader::readQuoted(std::string& cell) {
    do {
        const std::size_t close = rest_.find('"', 1);
        if (close == std::string_view::npos) refuseLine(line_, Text::tr("a quote is never closed"));
        const std::string_view inside = rest_.substr(1, close - 1);
        nextLine_ += static_cast<std::size_t>(std::ranges::count(inside, '\n'));
        cell += inside;
        rest_.remove_prefix(close + 1);
        if (rest_.starts_with('"')) cell += '"';
    } while (rest_.starts_with('"'));
}

void RowReader::readRow() {
    const std::array stops{delimiter_, '\r', '\n'};
    line_ = nextLine_++;
    cells_.clear();
    for (bool more = true; more;) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        if (cells_.size() == kMostColumns)
            refuseLine(line_, Text::tr("there are too many columns; allowed: 16,384"));
        std::string cell;
        if (rest_.starts_with('"')) readQuoted(cell);
        const std::size_t end =
            std::min(rest_.find_first_of(stops.data(), 0, stops.size()), rest_.size());
        cells_.emplace_back(trimmed(cell.append(rest_.substr(0, end))));
        rest_.remove_prefix(end);
        more = rest_.starts_with(delimiter_);
        rest_.remove_prefix(std::min<std::size_t>(rest_.starts_with("\r\n") ? 2 : 1, rest_.size()));
    }
}

}  // namespace hillhop
