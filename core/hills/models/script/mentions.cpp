#include "core/hills/models/script/mentions.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>
#include <vector>

namespace hillhop::hills::scripted {
namespace {

using Tokens = std::vector<std::string_view>;

bool isNameLetter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '$';
}

/// The length of the comment or the string that `text` begins with, or 0.
std::size_t proseLength(std::string_view text) {
    if (text.starts_with("//")) return text.find('\n');
    if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size()) + 2;
    if (text.front() != '"' && text.front() != '\'') return 0;
    std::size_t end = 1;
    while (end < text.size() && text[end] != text.front() && text[end] != '\n')
        end += text[end] == '\\' ? 2U : 1U;
    return end + 1;
}

/// Splits `text` into names and single punctuation marks. `?.` counts as `.`.
Tokens tokensOf(std::string_view text) {
    Tokens tokens;
    while (!text.empty()) {
        std::size_t size = proseLength(text);
        if (size == 0) {
            const auto end = std::ranges::find_if_not(text, isNameLetter);
            size = std::max<std::size_t>(1, static_cast<std::size_t>(end - text.begin()));
            if (std::isspace(static_cast<unsigned char>(text.front())) == 0 &&
                !text.starts_with("?."))
                tokens.push_back(text.substr(0, size));
        }
        text.remove_prefix(std::min(size, text.size()));
    }
    return tokens;
}

/// The names in the parameter lists of `start`, `step` and `place`, but for the state. Among them
/// is what the script calls `p`, or the pattern that destructures it.
std::set<std::string_view> givenNames(const Tokens& tokens) {
    std::set<std::string_view> names;
    for (auto name = tokens.begin(); name != tokens.end(); ++name) {
        if (*name != "start" && *name != "step" && *name != "place") continue;
        const auto open = std::find_if(name + 1, tokens.end(), [](std::string_view token) {
            return token != "=" && token != "function";
        });
        if (open == tokens.end() || *open != "(") continue;
        const auto close = std::find(open, tokens.end(), ")");
        std::copy_if(*name == "start" ? open : std::find(open, close, ","), close,
                     std::inserter(names, names.end()),
                     [](std::string_view token) { return isNameLetter(token.front()); });
        name = close - 1;
    }
    return names;
}

}  // namespace

Mentions::Mentions(std::string_view text) {
    const Tokens tokens = tokensOf(text);
    taken_ = givenNames(tokens);
    std::set<std::string_view> namesOfP = taken_;
    namesOfP.insert("p");
    const auto at = [&](std::size_t i) { return i < tokens.size() ? tokens[i] : ""; };

    std::vector<std::size_t> openBraces;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        names_.insert(at(i));
        if (at(i + 1) == ".") {
            members_.emplace(at(i), at(i + 2));
            if (namesOfP.contains(at(i)) && at(i + 3) != ".") taken_.insert(at(i + 2));
        }
        if (at(i) == "{") openBraces.push_back(i);
        if (at(i) != "}" || openBraces.empty()) continue;
        if (at(i + 1) == "=" && namesOfP.contains(at(i + 2)) && at(i + 3) != ".")
            taken_.insert(&tokens[openBraces.back()], &tokens[i]);
        openBraces.pop_back();
    }
}

bool Mentions::mayRead(std::string_view key) const {
    const std::size_t dot = key.find('.');
    const std::string_view group = key.substr(0, dot);
    if (dot == key.npos) return has(key);
    const std::string_view name = key.substr(dot + 1);
    return members_.contains({group, name}) || (taken_.contains(group) && has(name));
}

}  // namespace hillhop::hills::scripted
