#pragma once

#include <QXmlStreamAttributes>
#include <vector>

#include "core/base/errors.hpp"

namespace hillhop::levels {

inline constexpr int kDeepestElement = 256;
inline constexpr std::size_t kMostElements = 1'000'000;

struct XmlElement {
    /// Without its prefix. It is empty if the element is in another namespace than the root.
    QString name;
    std::vector<std::pair<QString, QString>> attributes;  ///< by names with their prefixes
    QString text;
    std::vector<XmlElement> children;
    std::size_t line = 0;

    /// The attribute's value, or a null string if it is absent.
    [[nodiscard]] QString attribute(QAnyStringView key) const;
    /// The first child with this name, or null.
    [[nodiscard]] const XmlElement* child(QAnyStringView childName) const;

    /// Calls `action`, and names this element's line in any InputError that it throws.
    template <class Action>
    decltype(auto) onItsLine(Action&& action) const {
        try {
            return std::forward<Action>(action)();
        } catch (const InputError& error) {
            refuse(error.message());
        }
    }
    [[noreturn]] void refuse(const Text& problem) const;
};

/// The root. Throws an InputError that names the line, for bad XML and for XML past the limits.
XmlElement parseXml(std::string_view bytes);

/// Says that `value` is not one that `key` can have.
Text misfit(QAnyStringView key, QStringView value, const Text& allowed);

}  // namespace hillhop::levels
