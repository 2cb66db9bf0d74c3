#include "core/io/json.hpp"

#include <set>

#include "core/text/words.hpp"

namespace hillhop {
namespace {

constexpr std::size_t kDeepestNesting = 64;

/// A first pass that builds nothing, and finds what the library would let through.
class Checker final : public Json::json_sax_t {
public:
    Checker(std::string_view text, std::string_view name) : text_(text), name_(name) {}

    bool null() override { return passValue(); }
    bool boolean(bool /*value*/) override { return passValue(); }
    bool number_integer(number_integer_t /*value*/) override { return passValue(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return passValue(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
        return passValue();
    }
    bool string(string_t& /*value*/) override { return passValue(); }
    bool binary(binary_t& /*value*/) override { return passValue(); }
    bool start_object(std::size_t /*size*/) override { return enter(false); }
    bool start_array(std::size_t /*size*/) override { return enter(true); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& key) override {
        levels_.back().key = key;
        if (levels_.back().keys.insert(key).second) return true;
        throw InputError(path(), Text::tr("this key is given twice"));
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        const std::string_view before = text_.substr(0, position > 0 ? position - 1 : 0);
        const auto line = static_cast<double>(std::ranges::count(before, '\n') + 1);
        const Text problem = path().empty() ? Text::tr("line %1: not valid JSON: %2")
                                            : Text::tr("line %1: not valid JSON: %2, at %3");
        throw InputError(problem.arg(line).arg(reasonIn(error.what())).arg(path()));
    }

private:
    /// The library's message without its code, its position and the user's own bytes.
    static std::string reasonIn(std::string_view message) {
        const std::size_t dash = message.find(" - ");
        message.remove_prefix(dash == message.npos ? message.find("] ") + 2 : dash + 3);
        const std::size_t quote = message.find("; last read");
        return quote == message.npos && dash == message.npos
                   ? excerpt(message)
                   : std::string(message.substr(0, quote));
    }

    /// An open list or object, and the place within it.
    struct Level {
        bool isList = false;
        std::size_t index = 0;
        std::string key{};
        std::set<std::string> keys{};
    };

    [[nodiscard]] std::string path() const {
        std::string text(name_);
        for (const Level& level : levels_) {
            if (!level.isList && level.key.empty()) break;
            text.append(text.empty() ? "" : ".")
                .append(level.isList ? std::to_string(level.index) : level.key);
        }
        return excerpt(text);
    }

    bool passValue() {
        if (!levels_.empty()) ++levels_.back().index;
        return true;
    }

    bool enter(bool isList) {
        if (levels_.size() == kDeepestNesting)
            throw InputError(Text::tr("the nesting is too deep; allowed: 64 levels"));
        levels_.push_back({isList});
        return true;
    }

    bool leave() {
        levels_.pop_back();
        return passValue();
    }

    std::string_view text_;
    std::string_view name_;
    std::vector<Level> levels_;
};

}  // namespace

Json parseJson(std::string_view text, std::string_view name) {
    if (trimmed(text).empty()) throw InputError(Text::tr("the file is empty"));
    Checker checker(text, name);
    Json::sax_parse(text, &checker, Json::input_format_t::json, true, true);
    return Json::parse(text, nullptr, true, true);
}

void refuseValue(const Json& found, const Text& allowed) {
    const std::string shown = found.dump(-1, ' ', false, Json::error_handler_t::replace);
    throw InputError(
        Text::tr("%1 does not fit here; allowed: %2").arg(excerpt(shown)).arg(allowed));
}

void checkKeys(const Json& object, std::span<const std::string_view> known) {
    for (const auto& member : object.items()) indexOfName(member.key(), known);
}

const Json& required(const Json& object, const std::string& key) {
    const auto found = object.find(key);
    if (found == object.end()) throw InputError(Text::tr("\"%1\" is missing").arg(key));
    return *found;
}

}  // namespace hillhop
