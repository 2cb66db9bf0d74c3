#include "core/hills/formula_units.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "core/adapters/formula/evaluation.hpp"
#include "core/params/param.hpp"

namespace hillhop::hills {
namespace {

/// Turns a formula f into `before` + f(`x`) + `after`.
struct Conversion {
    std::string before;
    std::string x;
    std::string after;

    /// `X` is another way to write x, unless it is a coefficient.
    [[nodiscard]] std::string apply(std::string_view text, bool takesCapital) const {
        const auto isInName = [text](std::size_t at) {
            return at < text.size() &&
                   (std::isalnum(text[at], std::locale::classic()) || text[at] == '_');
        };
        std::string made = before;
        for (std::size_t i = 0; i < text.size(); ++i) {
            const bool isX = text[i] == 'x' || (takesCapital && text[i] == 'X');
            made += isX && !isInName(i - 1) && !isInName(i + 1) ? x : text.substr(i, 1);
        }
        return made + after;
    }

    /// The text that `apply` would turn into this one, if any.
    [[nodiscard]] std::optional<std::string> undo(const std::string& text,
                                                  bool takesCapital) const {
        if (text.size() <= before.size() + after.size()) return std::nullopt;
        std::string inner = text.substr(before.size(), text.size() - before.size() - after.size());
        boost::replace_all(inner, x, "x");
        int depth = 0;
        const bool isWhole = std::ranges::none_of(inner, [&](char c) {
            depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
            return depth < 0;
        });
        return isWhole && apply(inner, takesCapital) == text ? std::optional(inner) : std::nullopt;
    }
};

}  // namespace

void restateFormula(Values& values) {
    const auto number = [&](std::string_view key) { return values.number(values.address(key)); };
    const std::string metre = Param().format(number("units.metre"));
    const std::string zero = Param().format(number("units.zero"));
    Conversion wanted{"(" + zero + " - (", "(" + metre + "*x)", "))/" + metre};
    Conversion opposite{zero + " - " + metre + "*(", "(x/" + metre + ")", ")"};
    if (static_cast<UnitSystem>(number("terrain.formula_units")) == UnitSystem::Pixels)
        std::swap(wanted, opposite);

    const ParamId id = values.address("terrain.formula").param;
    const std::string text = values.formula(id).text;
    const bool takesCapital = !values.has({coefficientsOf(id), {}, "X"});
    values.setFormula(
        id,
        readFormula(opposite.undo(text, takesCapital).value_or(wanted.apply(text, takesCapital))));
}

}  // namespace hillhop::hills
