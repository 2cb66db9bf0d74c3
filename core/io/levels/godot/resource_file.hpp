#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/base/vec.hpp"

// Godot's text format, of scenes and resources. A value stays text until it is asked for, so
// whatever a level does not need is only skipped.
namespace hillhop::levels::godot {

class ResourceFile;

/// The text of a value. Its readers throw an InputError that names the file and the line.
struct Value {
    std::string_view text;
    const ResourceFile* file = nullptr;

    [[nodiscard]] double number() const;
    /// Those between its brackets, as of a Vector2 or a packed array.
    [[nodiscard]] std::vector<double> numbers() const;
    [[nodiscard]] std::vector<Vec2> points() const;
    /// What is between its quotes, or else between its brackets, or else all of it.
    [[nodiscard]] std::string_view word() const;
    /// Each string in it.
    [[nodiscard]] std::vector<std::string_view> words() const;
    [[noreturn]] void refuse() const;
};

/// Values by their keys.
struct Properties {
    std::map<std::string_view, Value> values;

    [[nodiscard]] std::optional<Value> find(std::string_view key) const;
    [[nodiscard]] std::string_view word(std::string_view key) const;
    [[nodiscard]] double number(std::string_view key, double usual) const;
    [[nodiscard]] Vec2 vector(std::string_view key, Vec2 usual) const;
    [[nodiscard]] bool truth(std::string_view key, bool usual) const {
        return find(key) ? word(key) == "true" : usual;
    }
};

/// A heading in square brackets, and the lines under it.
struct Section {
    std::string_view tag;
    Properties heading{};
    Properties properties{};
};

class ResourceFile {
public:
    /// `name` is for messages, and is empty for the level itself. Throws an InputError.
    ResourceFile(std::string text, std::string name);
    ResourceFile(const ResourceFile&) = delete;
    ResourceFile& operator=(const ResourceFile&) = delete;
    ~ResourceFile() = default;

    [[nodiscard]] const std::vector<Section>& sections() const { return sections_; }
    /// Formats 1 and 2 are Godot 3's, or older.
    [[nodiscard]] bool isGodot4() const {
        return sections_.front().heading.number("format", 3) >= 3;
    }
    /// The `sub_resource` or `ext_resource` that a value refers to, or null.
    [[nodiscard]] const Section* referredTo(const Value& reference) const;
    /// `place` is within its text.
    [[noreturn]] void refuse(const char* place, const Text& problem) const;

private:
    std::string text_;
    std::string name_;
    std::vector<Section> sections_;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t>
        resources_;  ///< by tag and id
};

}  // namespace hillhop::levels::godot
