#include "core/io/json_builder.hpp"

#include <algorithm>
#include <istream>

#include "core/base/words.hpp"

namespace hillhop {
namespace {

constexpr std::size_t kDeepestNesting = 64;
constexpr std::size_t kValuesInALongList = 4096;
/// Far more than any scene has, outside its long lists.
constexpr std::size_t kMostLooseValues = 100'000;

/// The library's message without its code, its position and the user's own bytes.
std::string reasonIn(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash == message.npos ? message.find("] ") + 2 : dash + 3);
    const std::size_t quote = message.find("; last read");
    return quote == message.npos && dash == message.npos ? excerpt(message)
                                                         : std::string(message.substr(0, quote));
}

}  // namespace

Json JsonBuilder::read() {
    // The parser reads through this stream buffer, which so knows where each list starts and ends.
    char* const first = const_cast<char*>(text_.data());
    setg(first, first, first + text_.size());
    std::istream stream(this);
    Json::sax_parse(stream, this, Json::input_format_t::json, true, true);
    return std::move(whole_).value();
}

bool JsonBuilder::key(string_t& key) {
    Level& level = levels_.back();
    level.key = std::move(key);
    if (level.value->contains(level.key))
        throw InputError(path(), Text::tr("this key is given twice"));
    return true;
}

bool JsonBuilder::parse_error(std::size_t position, const std::string& /*token*/,
                              const Json::exception& error) {
    const std::string_view before = text_.substr(0, position > 0 ? position - 1 : 0);
    const auto line = static_cast<double>(std::ranges::count(before, '\n') + 1);
    const Text problem = path().empty() ? Text::tr("line %1: not valid JSON: %2")
                                        : Text::tr("line %1: not valid JSON: %2, at %3");
    throw InputError(problem.arg(line).arg(reasonIn(error.what())).arg(path()));
}

std::string JsonBuilder::path() const {
    std::string text(name_);
    for (const Level& level : levels_) {
        const bool isList = level.value->is_array();
        if (!isList && level.key.empty()) break;
        text.append(text.empty() ? "" : ".")
            .append(isList ? std::to_string(level.index) : excerpt(level.key));
    }
    return excerpt(text);
}

Json& JsonBuilder::insert(Json value) {
    if (++loose_ > kMostLooseValues)
        throw InputError(
            Text::tr("there are too many values outside long lists; allowed: 100,000"));
    if (levels_.empty()) return whole_.emplace(std::move(value));
    Json& container = *levels_.back().value;
    return container.is_array() ? container.emplace_back(std::move(value))
                                : container[levels_.back().key] = std::move(value);
}

bool JsonBuilder::add(Json value) {
    insert(std::move(value));
    return endItem();
}

bool JsonBuilder::enter(Json container) {
    if (levels_.size() == kDeepestNesting)
        throw InputError(Text::tr("the nesting is too deep; allowed: 64 levels"));
    Json& opened = insert(std::move(container));
    levels_.push_back({.value = &opened, .start = position() - 1, .looseBefore = loose_});
    return true;
}

bool JsonBuilder::leave() {
    if (const Level& level = levels_.back(); level.isLong) {
        const std::string_view list = text_.substr(level.start, position() - level.start);
        // The subtype holds the count, so that the length is known without another reading.
        level.value->push_back(Json::binary({list.begin(), list.end()}, level.index));
    }
    levels_.pop_back();
    return endItem();
}

bool JsonBuilder::endItem() {
    if (levels_.empty()) return true;
    Level& level = levels_.back();
    const std::size_t index = level.index++;
    if (!level.value->is_array()) return true;
    if (visit_ && levels_.size() == 1) {
        visit_(index, level.value->back());
    } else {
        level.isLong = level.isLong || loose_ - level.looseBefore >= kValuesInALongList;
        if (!level.isLong) return true;
    }
    level.value->clear();
    loose_ = level.looseBefore;
    return true;
}

}  // namespace hillhop
