#include "core/io/levels/svg/style_sheet.hpp"

#include "core/base/numbers.hpp"
#include "core/base/words.hpp"

namespace hillhop::levels {
namespace {

constexpr std::array<std::string_view, 14> kProperties{
    "display",          "visibility",     "opacity",      "fill",      "stroke",
    "fill-opacity",     "stroke-opacity", "stroke-width", "fill-rule", "transform",
    "transform-origin", "clip-path",      "mask",         "overflow"};
/// CSS can set a shape's geometry too, which is read only from attributes here.
constexpr std::array<std::string_view, 10> kGeometry{"d", "x",  "y",  "cx",    "cy",
                                                     "r", "rx", "ry", "width", "height"};

enum Specificity { Attribute = -1, Any, Type, Class, Id, Inline };

std::string withoutComments(std::string_view css) {
    std::string plain;
    for (std::size_t open = css.find("/*"); open != css.npos; open = css.find("/*")) {
        plain += css.substr(0, open);
        css.remove_prefix(std::min(css.find("*/", open + 2), css.size() - 2) + 2);
    }
    return plain.append(css);
}

std::optional<int> specificityOf(std::string_view selector) {
    if (selector == "*") return Any;
    const bool isMarked = selector.starts_with('.') || selector.starts_with('#');
    if (selector.empty() ||
        selector.find_first_of(" \t\r\n.#[:>+~*|@{\\", isMarked ? 1 : 0) != selector.npos)
        return std::nullopt;
    return !isMarked ? Type : selector.front() == '.' ? Class : Id;
}

bool couldHideOrMove(std::string_view name, std::string_view value) {
    if (name == "fill" || name == "stroke") return isNoPaint(value);
    if (name.ends_with("opacity") || name == "stroke-width") return isZero(value);
    return name != "fill-rule" && name != "overflow";
}

}  // namespace

bool isZero(std::string_view number) {
    return parseNumber(trimmed(number.substr(0, number.find_first_of("%p")))) == 0.0;
}

bool isNoPaint(std::string_view paint) {
    if (paint == "none" || paint == "transparent") return true;
    if (paint.starts_with('#'))
        return (paint.size() == 5 && paint.ends_with('0')) ||
               (paint.size() == 9 && paint.ends_with("00"));
    if (!paint.starts_with("rgb") && !paint.starts_with("hsl")) return false;
    const bool hasAlpha = paint.find('/') != paint.npos || std::ranges::count(paint, ',') == 3;
    const std::string_view last = paint.substr(paint.find_last_of(",/") + 1);
    return hasAlpha && isZero(last.substr(0, last.find(')')));
}

StyleSheet::Declarations StyleSheet::declarationsIn(std::string_view block, int specificity,
                                                    std::size_t order) {
    Declarations all;
    for (std::string_view declaration : split(block, ';')) {
        // In an at-rule's block, a declaration may follow a selector.
        declaration.remove_prefix(declaration.rfind('{') + 1);
        const std::size_t colon = declaration.find(':');
        const std::string name = lowered(trimmed(declaration.substr(0, colon)));
        if (colon == declaration.npos ||
            std::ranges::count(kProperties, name) + std::ranges::count(kGeometry, name) == 0)
            continue;
        const std::string_view value = declaration.substr(colon + 1);
        const std::size_t mark = value.find('!');
        cascade({{name,
                  {std::string(trimmed(value.substr(0, mark))),
                   {mark != value.npos, specificity, order}}}},
                all);
    }
    return all;
}

void StyleSheet::cascade(const Declarations& more, Declarations& all) {
    for (const auto& [name, declaration] : more) {
        const auto [known, isNew] = all.try_emplace(name, declaration);
        if (!isNew && known->second.rank <= declaration.rank) known->second = declaration;
    }
}

void StyleSheet::add(std::string_view css, Omissions& omissions) {
    constexpr Phrase kNotFollowed =
        Text::phrase("style rules that could hide or move a shape are not followed: %1, as %2");
    const std::string plain = withoutComments(css);
    for (std::string_view rest = plain; rest.find('{') != rest.npos; ++rules_) {
        const std::size_t open = rest.find('{');
        std::size_t close = open + 1;
        for (int depth = 1; close < rest.size() && (depth += rest[close] == '{'   ? 1
                                                             : rest[close] == '}' ? -1
                                                                                  : 0) > 0;)
            ++close;
        std::string_view selectors = rest.substr(0, open);
        if (selectors.find("@import") != selectors.npos) omissions.add(kNotFollowed, "@import");
        selectors.remove_prefix(selectors.rfind(';') + 1);
        std::string block(rest.substr(open + 1, close - open - 1));
        std::ranges::replace(block, '}', ';');
        rest.remove_prefix(std::min(close + 1, rest.size()));

        Declarations declarations = declarationsIn(block, 0, rules_);
        const bool matters = std::ranges::any_of(declarations, [](const auto& each) {
            return couldHideOrMove(each.first, each.second.value);
        });
        const bool setsGeometry = std::ranges::any_of(
            kGeometry, [&](std::string_view name) { return declarations.contains(name); });
        for (const std::string_view part : split(selectors, ',')) {
            const std::string_view selector = trimmed(part);
            const std::optional<int> specificity = specificityOf(selector);
            if (specificity ? setsGeometry : matters) omissions.add(kNotFollowed, selector);
            if (!specificity) continue;
            for (auto& [name, declaration] : declarations)
                std::get<int>(declaration.rank) = *specificity;
            cascade(declarations, bySelector_[std::string(selector)]);
        }
    }
}

Styles StyleSheet::stylesOf(const XmlElement& element) const {
    Declarations all = declarationsIn(element.attribute("style"), Inline, 0);
    for (const auto& [name, value] : element.attributes) {
        if (std::ranges::count(kProperties, name) > 0)
            all.try_emplace(name, Declaration{std::string(trimmed(value)), {false, Attribute, 0}});
    }
    const auto apply = [&](const std::string& selector) {
        if (const auto found = bySelector_.find(selector); found != bySelector_.end())
            cascade(found->second, all);
    };
    apply("*");
    apply(element.name);
    apply('#' + std::string(element.attribute("id")));
    for (const std::string_view name : split(element.attribute("class"), ' '))
        apply('.' + std::string(name));

    Styles styles;
    for (auto& [name, declaration] : all) {
        if (declaration.value != "inherit") styles[name] = std::move(declaration.value);
    }
    return styles;
}

}  // namespace hillhop::levels
