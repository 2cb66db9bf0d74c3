#include <memory>

#include <expat.h>

#include "core/adapters/levels/codecs.hpp"

namespace hillhop::levels {
namespace {

/// Builds the tree from Expat's calls, through which nothing may be thrown.
class TreeBuilder {
public:
    TreeBuilder() : parser_(XML_ParserCreate(nullptr), XML_ParserFree) {
        if (!parser_) throw std::bad_alloc();
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(
            parser_.get(),
            [](void* self, const char* name, const char** attributes) {
                static_cast<TreeBuilder*>(self)->open(name, attributes);
            },
            [](void* self, const char* /*name*/) { static_cast<TreeBuilder*>(self)->close(); });
        XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
            static_cast<TreeBuilder*>(self)->addText({text, static_cast<std::size_t>(size)});
        });
        // Its defaults would let a small file give every element thousands of attributes.
        XML_SetAttlistDeclHandler(parser_.get(), [](void* self, auto... /*declaration*/) {
            static_cast<TreeBuilder*>(self)->stop(Text::tr("%1 is not read").arg("<!ATTLIST>"));
        });
    }

    XmlElement read(std::string_view bytes) {
        if (XML_Parse(parser_.get(), bytes.data(), static_cast<int>(bytes.size()), 1) !=
            XML_STATUS_OK)
            refuseLine(line(), problem_.value_or(
                                   Text::tr("not valid XML: %1")
                                       .arg(XML_ErrorString(XML_GetErrorCode(parser_.get())))));
        return std::move(open_.front().children.at(0));
    }

private:
    [[nodiscard]] std::size_t line() const { return XML_GetCurrentLineNumber(parser_.get()); }

    void stop(const Text& problem) {
        if (!problem_) problem_ = problem;
        XML_StopParser(parser_.get(), XML_FALSE);
    }

    /// Entities can make the tree far larger than the file.
    std::string_view counted(std::string_view text) {
        constexpr std::size_t kMostCharacters = 128 << 20;
        characters_ += text.size();
        if (characters_ > kMostCharacters)
            stop(Text::tr("with its entities the file is too large; allowed: 128 MiB"));
        return text;
    }

    void open(std::string_view name, const char** attributes) {
        constexpr std::size_t kMostAttributes = 256;
        const std::string_view prefix = name.substr(0, name.find(':') + 1);
        if (elements_++ == 0) rootPrefix_ = prefix;
        XmlElement element{
            .name = std::string(prefix == rootPrefix_ ? name.substr(prefix.size()) : ""),
            .line = line()};
        for (; *attributes != nullptr; attributes += 2)
            element.attributes.emplace_back(counted(attributes[0]), counted(attributes[1]));
        if (element.attributes.size() > kMostAttributes)
            stop(Text::tr("the element has too many attributes; allowed: 256"));
        if (open_.size() > kDeepestElement)
            stop(Text::tr("the nesting is too deep; allowed: 256 levels"));
        if (elements_ > kMostElements)
            stop(Text::tr("there are too many elements; allowed: 1,000,000"));
        open_.push_back(std::move(element));
    }

    void close() {
        open_[open_.size() - 2].children.push_back(std::move(open_.back()));
        open_.pop_back();
    }

    void addText(std::string_view text) {
        std::string& own = open_.back().text;
        if (!own.empty() || text.find_first_not_of(" \t\r\n") != text.npos) own += counted(text);
    }

    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_;
    std::vector<XmlElement> open_{
        1};  ///< the document, and then each element that is not closed yet
    std::string rootPrefix_;
    std::size_t elements_ = 0;
    std::size_t characters_ = 0;
    std::optional<Text> problem_;
};

}  // namespace

XmlElement parseXml(std::string_view bytes) {
    return TreeBuilder().read(bytes);
}

}  // namespace hillhop::levels
