#include "core/io/json.hpp"

#include <set>

#include "core/text/words.hpp"

namespace hillhop {
namespace {

constexpr std::size_t kDeepestNesting = 64;

/// A first pass that builds nothing, and finds what the library would let through.
class Checker final : public Json::json_sax_t {
public:
    explicit Checker(std::string_view text) : text_(text) {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& key) override {
        if (keys_.back().insert(key).second) return true;
        throw InputError(excerpt(key), Text::tr("this key is given twice"));
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        const std::string_view before = text_.substr(0, position > 0 ? position - 1 : 0);
        const auto line = static_cast<double>(std::ranges::count(before, '\n') + 1);
        throw InputError(
            Text::tr("line %1: not valid JSON: %2").arg(line).arg(reasonIn(error.what())));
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

    bool enter() {
        if (keys_.size() == kDeepestNesting) {
            throw InputError(Text::tr("the nesting is too deep; allowed: 64 levels"));
        }
        keys_.emplace_back();
        return true;
    }

    bool leave() {
        keys_.pop_back();
        return true;
    }

    std::string_view text_;
    std::vector<std::set<std::string>> keys_;
};

}  // namespace

Json parseJson(std::string_view text) {
    if (trimmed(text).empty()) throw InputError(Text::tr("the file is empty"));
    Checker checker(text);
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
