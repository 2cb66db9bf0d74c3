#include "levels/xml_tree.hpp"

#include <QSet>
#include <algorithm>

#include "core/base/words.hpp"
#include "core/io/text_file.hpp"

namespace hillhop::levels {

namespace {

/// Qt compares each attribute of a tag with every other, before we could count them.
void checkAttributeCounts(std::string_view bytes) {
    constexpr int kMostAttributes = 256;
    bool isInTag = false;
    char quote = 0;
    int count = 0;
    std::size_t line = 1;
    for (const char letter : bytes) {
        if (letter == '\n') ++line;
        if (letter == '<') {
            isInTag = true;
            quote = 0;
            count = 0;
        } else if (quote != 0) {
            if (letter == quote) quote = 0;
        } else if (letter == '"' || letter == '\'') {
            quote = letter;
        } else if (letter == '>' || (letter == '!' && count == 0)) {
            isInTag = false;
        } else if (letter == '=' && isInTag && ++count > kMostAttributes) {
            refuseLine(line, Text::tr("the element has too many attributes; allowed: 256"));
        }
    }
}

class TreeReader {
public:
    explicit TreeReader(std::string_view bytes)
        : reader_(QByteArray::fromRawData(bytes.data(), std::ssize(bytes))) {
        // Qt limits what each entity adds, and this limits their sum.
        constexpr std::ptrdiff_t kMostAdded = 16 << 20;
        reader_.setEntityExpansionLimit(static_cast<int>(
            std::min<std::ptrdiff_t>(4096, kMostAdded / (1 + std::ranges::count(bytes, '&')))));
    }

    XmlElement read() {
        XmlElement document;
        readContent(document, 0);
        if (reader_.hasError())
            refuseLine(
                lineNow(),
                Text::tr("not valid XML: %1").arg(excerpt(reader_.errorString().toStdString())));
        return std::move(document.children.at(0));
    }

private:
    void readContent(XmlElement& element, int depth) {
        while (!reader_.atEnd()) {
            const std::size_t line = lineNow();
            const QXmlStreamReader::TokenType token = reader_.readNext();
            if (token == QXmlStreamReader::EndElement) return;
            if (token == QXmlStreamReader::StartElement) {
                element.children.push_back(opened(line, depth));
                readContent(element.children.back(), depth + 1);
            } else if (token == QXmlStreamReader::Characters && !reader_.isWhitespace()) {
                element.text += reader_.text();
            }
        }
    }

    XmlElement opened(std::size_t line, int depth) {
        if (depth == kDeepestElement)
            refuseLine(line, Text::tr("the nesting is too deep; allowed: 256 levels"));
        if (++elements_ > kMostElements)
            refuseLine(line, Text::tr("there are too many elements; allowed: 1,000,000"));
        if (depth == 0) namespace_ = reader_.namespaceUri().toString();
        XmlElement element{.line = line};
        if (reader_.namespaceUri() == namespace_) element.name = shared(reader_.name());
        const QXmlStreamAttributes attributes = reader_.attributes();
        element.attributes.reserve(static_cast<std::size_t>(attributes.size()));
        for (const QXmlStreamAttribute& attribute : attributes) {
            element.attributes.emplace_back(shared(attribute.qualifiedName()),
                                            attribute.value().toString());
        }
        return element;
    }

    [[nodiscard]] std::size_t lineNow() const {
        return static_cast<std::size_t>(reader_.lineNumber());
    }

    QString shared(QStringView name) { return *names_.insert(name.toString()); }

    QXmlStreamReader reader_;
    QSet<QString> names_;
    QString namespace_;
    std::size_t elements_ = 0;
};

}  // namespace

QString XmlElement::attribute(QAnyStringView key) const {
    for (const auto& [known, value] : attributes) {
        if (QAnyStringView::equal(known, key)) return value;
    }
    return {};
}

const XmlElement* XmlElement::child(QAnyStringView childName) const {
    for (const XmlElement& element : children) {
        if (QAnyStringView::equal(element.name, childName)) return &element;
    }
    return nullptr;
}

void XmlElement::refuse(const Text& problem) const {
    refuseLine(line, problem);
}

XmlElement parseXml(std::string_view bytes) {
    const std::string text = decodeText(std::string(bytes));
    checkAttributeCounts(text);
    // ATTLIST defaults would let a small file give every element thousands of attributes.
    if (text.find("<!ATTLIST") != text.npos)
        throw InputError(Text::tr("%1 is not read").arg("<!ATTLIST>"));
    return TreeReader(bytes).read();
}

Text misfit(QAnyStringView key, QStringView value, const Text& allowed) {
    return Text::tr("%1 does not fit here; allowed: %2")
        .arg(key.toString().toStdString() + "=\"" + excerpt(value.toString().toStdString()) + '"')
        .arg(allowed);
}

}  // namespace hillhop::levels
