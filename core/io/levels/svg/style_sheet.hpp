#pragma once

#include <map>

#include "core/adapters/levels/codecs.hpp"
#include "core/io/levels/level.hpp"

namespace hillhop::levels {

/// An element's own values of the properties that can hide or move a shape.
using Styles = std::map<std::string, std::string, std::less<>>;

/// The rules of a drawing whose selectors are one type, class or id.
class StyleSheet {
public:
    /// Notes each other rule that could hide or move a shape.
    void add(std::string_view css, Omissions& omissions);
    /// The element's attributes, the rules and its `style`, in the order of the cascade.
    [[nodiscard]] Styles stylesOf(const XmlElement& element) const;

private:
    struct Declaration {
        std::string value;
        std::tuple<bool, int, std::size_t> rank{};  ///< importance, specificity and order
    };
    using Declarations = std::map<std::string, Declaration, std::less<>>;

    static Declarations declarationsIn(std::string_view block, int specificity, std::size_t order);
    static void cascade(const Declarations& more, Declarations& all);

    std::map<std::string, Declarations, std::less<>> bySelector_;
    std::size_t rules_ = 0;
};

/// Whether a fill or a stroke leaves no mark.
bool isNoPaint(std::string_view paint);
/// Whether an opacity or a width is 0.
bool isZero(std::string_view number);

}  // namespace hillhop::levels
