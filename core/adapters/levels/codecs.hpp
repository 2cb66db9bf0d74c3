#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/errors.hpp"

// Expat, zlib and Zstandard, for levels. Each function throws an InputError for damaged data, and
// in a build without them.
namespace hillhop::levels {

inline constexpr std::size_t kDeepestElement = 256;
inline constexpr std::size_t kMostElements = 1'000'000;

struct XmlElement {
    /// Without the root's prefix. It is empty if the element has another prefix.
    std::string name;
    std::vector<std::pair<std::string, std::string>>
        attributes{};  ///< by names with their prefixes
    std::string text{};
    std::vector<XmlElement> children{};
    std::size_t line = 0;  ///< 0 if it is not from XML

    [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const {
        for (const auto& [known, value] : attributes) {
            if (known == key) return value;
        }
        return std::nullopt;
    }
    /// Empty if it is absent.
    [[nodiscard]] std::string_view attribute(std::string_view key) const {
        return find(key).value_or("");
    }
    /// The first child with this name, or null.
    [[nodiscard]] const XmlElement* child(std::string_view childName) const {
        for (const XmlElement& element : children) {
            if (element.name == childName) return &element;
        }
        return nullptr;
    }

    [[noreturn]] void refuse(const Text& problem) const {
        if (line == 0) throw InputError(problem);
        refuseLine(line, problem);
    }
};

/// The root. An error names the line. No other file is opened.
XmlElement parseXml(std::string_view bytes);

// Each unpacks no more than `most` bytes.
/// From zlib's or gzip's format.
std::string inflated(std::string_view packed, std::size_t most);
std::string fromZstandard(std::string_view packed, std::size_t most);

}  // namespace hillhop::levels
