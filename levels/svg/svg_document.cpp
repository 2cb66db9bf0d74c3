#include "levels/svg/svg_document.hpp"

namespace hillhop::levels {

namespace {

/// The size of an element and its descendants, with every `use` expanded.
struct Bulk {
    std::size_t elements = 1;
    qsizetype characters = 0;
    int depth = 1;
};

/// Copies of copies multiply, so each original is measured only once.
class BulkMeter {
public:
    explicit BulkMeter(const SvgDocument& document) : document_(document) {}

    Bulk measure(const XmlElement& element, int around) {
        const auto known = known_.constFind(&element);
        Bulk bulk = known != known_.cend() ? *known : Bulk();
        if (around + bulk.depth > kDeepestElement)
            element.refuse(Text::tr(
                "groups and copies nest too deep, or a use refers to itself; allowed: 256 levels"));
        if (known != known_.cend()) return bulk;

        for (const auto& [key, value] : element.attributes)
            bulk.characters += key.size() + value.size();
        for (const XmlElement& child : element.children) add(measure(child, around + 1), bulk);
        if (const XmlElement* original =
                element.name == u"use" ? document_.originalOf(element) : nullptr)
            add(measure(*original, around + 1), bulk);
        if (!element.attribute("id").isEmpty()) known_.insert(&element, bulk);
        return bulk;
    }

private:
    static void add(const Bulk& part, Bulk& whole) {
        constexpr qsizetype kMostCharacters = 128 << 20;
        whole.elements += part.elements;
        whole.characters += part.characters;
        whole.depth = std::max(whole.depth, part.depth + 1);
        if (whole.elements > kMostElements || whole.characters > kMostCharacters)
            throw InputError(
                Text::tr("with its copies the drawing is too large; allowed: 1,000,000 elements "
                         "and 128 MiB"));
    }

    const SvgDocument& document_;
    QHash<const XmlElement*, Bulk> known_;
};

}  // namespace

SvgDocument::SvgDocument(XmlElement root) : root_(std::move(root)) {
    // Qt tries every rule on every element.
    constexpr qsizetype kMostStyling = 500'000'000;
    index(root_);
    const Bulk bulk = BulkMeter(*this).measure(root_, 0);
    if (static_cast<qsizetype>(bulk.elements) * styleSheet_.size() > kMostStyling)
        throw InputError(
            Text::tr("the style sheet is too long; allowed: 500 million characters, divided by the "
                     "number of elements"));
}

void SvgDocument::index(const XmlElement& element) {
    const QString id = element.attribute("id");
    if (!id.isEmpty() && !byId_.contains(id)) byId_.insert(id, &element);
    if (element.name == u"style") styleSheet_ += element.text + '\n';
    for (const XmlElement& child : element.children) index(child);
}

const XmlElement* SvgDocument::originalOf(const XmlElement& use) const {
    const QString link = linkOf(use);
    return link.startsWith('#') ? byId_.value(link.sliced(1)) : nullptr;
}

QString linkOf(const XmlElement& element) {
    for (const auto& [key, value] : element.attributes) {
        if (key == u"href" || key.endsWith(u":href")) return value.trimmed();
    }
    return {};
}

}  // namespace hillhop::levels
