#include "core/io/levels/godot/resource_file.hpp"

#include "core/adapters/levels/codecs.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"

namespace hillhop::levels::godot {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

/// The place after the string that opens at `open`, or past the end if it is not closed.
std::size_t endOfString(std::string_view text, std::size_t open) {
    std::size_t place = open + 1;
    while (place < text.size() && text[place] != '"') place += text[place] == '\\' ? 2U : 1U;
    return place + 1;
}

class Scanner {
public:
    Scanner(std::string_view text, const ResourceFile& file) : rest_(text), file_(file) {}

    std::vector<Section> sections() {
        std::vector<Section> all;
        for (std::size_t values = 0; skipSpace(); ++values) {
            if (values > 4 * kMostElements)
                refuse(Text::tr("there are too many elements; allowed: 1,000,000"));
            if (rest_.front() == '[') {
                all.push_back(heading());
            } else {
                if (all.empty()) refuse(Text::tr("this is not a text file of Godot's"));
                addPair(all.back().properties, "\r\n");
            }
        }
        if (all.empty()) refuse(Text::tr("this is not a text file of Godot's"));
        return all;
    }

private:
    [[noreturn]] void refuse(const Text& problem) const { file_.refuse(rest_.data(), problem); }

    /// Comments too. Returns whether anything is left.
    bool skipSpace() {
        for (;;) {
            rest_.remove_prefix(std::min(rest_.find_first_not_of(kSpace), rest_.size()));
            if (!rest_.starts_with(';')) return !rest_.empty();
            rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
        }
    }

    /// The text up to one of `ends` that is outside all strings and brackets.
    std::string_view upTo(std::string_view ends) {
        std::size_t place = 0;
        std::size_t depth = 0;
        while (place < rest_.size() && (depth > 0 || ends.find(rest_[place]) == ends.npos)) {
            const char letter = rest_[place];
            if (letter == '(' || letter == '[' || letter == '{') ++depth;
            if ((letter == ')' || letter == ']' || letter == '}') && depth > 0) --depth;
            place = letter == '"' ? endOfString(rest_, place) : place + 1;
        }
        if (depth > 0 || place > rest_.size())
            refuse(Text::tr("a bracket or a string is not closed"));
        const std::string_view taken = rest_.substr(0, place);
        rest_.remove_prefix(place);
        return trimmed(taken);
    }

    void addPair(Properties& properties, std::string_view ends) {
        const std::string_view key = upTo("=\n");
        if (!rest_.starts_with('=')) refuse(Text::tr("expected KEY = VALUE"));
        rest_.remove_prefix(1);
        skipSpace();
        properties.values[key] = {upTo(ends), &file_};
    }

    Section heading() {
        constexpr std::string_view kEnds = " \t\r\n]";
        rest_.remove_prefix(1);
        Section section{upTo(kEnds)};
        while (skipSpace() && rest_.front() != ']') addPair(section.heading, kEnds);
        if (rest_.empty()) refuse(Text::tr("a bracket or a string is not closed"));
        rest_.remove_prefix(1);
        return section;
    }

    std::string_view rest_;
    const ResourceFile& file_;
};

std::string_view inBrackets(std::string_view text) {
    const std::size_t open = text.find_first_of("([");
    return open == text.npos || open + 1 == text.size()
               ? text
               : trimmed(text.substr(open + 1, text.size() - open - 2));
}

}  // namespace

void Value::refuse() const {
    file->refuse(
        text.data(),
        Text::tr("\"%1\" is not the kind of value that is needed here").arg(excerpt(text)));
}

double Value::number() const {
    const std::optional<double> number = parseNumber(text);
    if (!number || !std::isfinite(*number)) refuse();
    return *number;
}

std::vector<double> Value::numbers() const {
    std::vector<double> all;
    for (const std::string_view item : split(inBrackets(text), ',')) {
        if (!trimmed(item).empty()) all.push_back(Value{trimmed(item), file}.number());
    }
    return all;
}

std::vector<Vec2> Value::points() const {
    const std::vector<double> all = numbers();
    if (all.size() % 2 != 0) refuse();
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < all.size(); i += 2) points.emplace_back(all[i], all[i + 1]);
    return points;
}

std::vector<std::string_view> Value::words() const {
    std::vector<std::string_view> all;
    for (std::size_t open = text.find('"'); open != text.npos;) {
        const std::size_t end = endOfString(text, open);
        all.push_back(text.substr(open + 1, end - open - 2));
        open = text.find('"', end);
    }
    return all;
}

std::string_view Value::word() const {
    const std::vector<std::string_view> all = words();
    return all.empty() ? inBrackets(text) : all.front();
}

std::optional<Value> Properties::find(std::string_view key) const {
    const auto found = values.find(key);
    return found == values.end() || found->second.text == "null" ? std::nullopt
                                                                 : std::optional(found->second);
}

std::string_view Properties::word(std::string_view key) const {
    const std::optional<Value> value = find(key);
    return value ? value->word() : "";
}

double Properties::number(std::string_view key, double usual) const {
    const std::optional<Value> value = find(key);
    return value ? value->number() : usual;
}

Vec2 Properties::vector(std::string_view key, Vec2 usual) const {
    const std::optional<Value> value = find(key);
    if (!value) return usual;
    const std::vector<Vec2> points = value->points();
    if (points.size() != 1) value->refuse();
    return points.front();
}

ResourceFile::ResourceFile(std::string text, std::string name)
    : text_(std::move(text)), name_(std::move(name)), sections_(Scanner(text_, *this).sections()) {
    for (std::size_t i = 0; i < sections_.size(); ++i)
        resources_[{sections_[i].tag, sections_[i].heading.word("id")}] = i;
}

const Section* ResourceFile::referredTo(const Value& reference) const {
    const auto found = resources_.find(
        {reference.text.starts_with("Ext") ? "ext_resource" : "sub_resource", reference.word()});
    return found == resources_.end() ? nullptr : &sections_[found->second];
}

void ResourceFile::refuse(const char* place, const Text& problem) const {
    const auto line = static_cast<std::size_t>(1 + std::count(text_.data(), place, '\n'));
    if (name_.empty()) refuseLine(line, problem);
    throw InputError(name_, Text::tr("line %1: %2").arg(static_cast<double>(line)).arg(problem));
}

}  // namespace hillhop::levels::godot
