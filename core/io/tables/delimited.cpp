#include "core/io/tables/delimited.hpp"

#include <algorithm>
#include <array>

#include "core/base/errors.hpp"
#include "core/base/words.hpp"

namespace hillhop {
namespace {

/// The length of the vector that `text` begins with, as Godot and Unity print one, or 0.
std::size_t vectorLength(std::string_view text) {
    constexpr std::size_t kLongest = 100;
    if (!text.starts_with('(')) return 0;
    const std::size_t end = text.substr(0, kLongest).find_first_not_of("0123456789+-.eE, ", 1);
    // Without the space it may be an accountant's negative number.
    return end != text.npos && text[end] == ')' && text.substr(0, end).find(", ") != text.npos
               ? end + 1
               : 0;
}

}  // namespace

bool RowReader::next() {
    while (!rest_.empty()) {
        readRow();
        width_ = cells_.size();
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

void RowReader::add(std::string_view cell) {
    if (cell.empty() || vectorLength(cell) != cell.size()) {
        cells_.emplace_back(cell);
        return;
    }
    const std::vector<std::string_view> parts = split(cell.substr(1, cell.size() - 2), ',');
    vectors_.emplace_back(cells_.size(), parts.size());
    for (const std::string_view part : parts) cells_.emplace_back(trimmed(part));
}

void RowReader::readRow() {
    const std::array stops{delimiter_, '\r', '\n'};
    line_ = nextLine_++;
    cells_.clear();
    vectors_.clear();
    for (bool more = true; more;) {
        if (!eachSpaceCounts_)
            rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        if (cells_.size() >= kMostColumns)
            refuseLine(line_, Text::tr("there are too many columns; allowed: 16,384"));
        std::string cell;
        if (rest_.starts_with('"')) readQuoted(cell);
        const std::size_t end = std::min(
            rest_.find_first_of(stops.data(), vectorLength(rest_), stops.size()), rest_.size());
        add(trimmed(cell.append(rest_.substr(0, end))));
        rest_.remove_prefix(end);
        more = rest_.starts_with(delimiter_);
        rest_.remove_prefix(std::min<std::size_t>(rest_.starts_with("\r\n") ? 2 : 1, rest_.size()));
    }
}

}  // namespace hillhop
