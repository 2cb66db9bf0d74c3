#pragma once

#include <QHash>

#include "levels/xml_tree.hpp"

namespace hillhop::levels {

/// A drawing's elements, and what they refer to.
class SvgDocument {
public:
    /// Throws an InputError if the drawing would be too large with every `use` expanded.
    explicit SvgDocument(XmlElement root);
    SvgDocument(const SvgDocument&) = delete;
    SvgDocument& operator=(const SvgDocument&) = delete;

    [[nodiscard]] const XmlElement& root() const { return root_; }
    [[nodiscard]] const QString& styleSheet() const { return styleSheet_; }
    /// The element of this file that a `use` copies, or null.
    [[nodiscard]] const XmlElement* originalOf(const XmlElement& use) const;

private:
    void index(const XmlElement& element);

    XmlElement root_;
    QHash<QString, const XmlElement*> byId_;
    QString styleSheet_;
};

/// The element's `href`, with any prefix.
QString linkOf(const XmlElement& element);

}  // namespace hillhop::levels
