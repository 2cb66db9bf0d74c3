#pragma once

#include <optional>
#include <vector>

#include "core/io/json.hpp"

namespace hillhop {

/// Builds a JSON value from the parser's events, and refuses what the library would let through.
///
/// A value takes up to a hundred bytes as a tree. So a long list is packed as it grows: each run of
/// its items becomes one binary item, in MessagePack. `forEachItem` unpacks them again.
class JsonBuilder final : public Json::json_sax_t {
public:
    /// `name` is the key of the whole value, if it has one.
    JsonBuilder(std::string_view text, std::string_view name) : text_(text), name_(name) {}

    [[nodiscard]] Json take() { return std::move(whole_).value(); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return add(value);
    }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return enter(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return enter(Json::array()); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }
    bool key(string_t& key) override;
    bool parse_error(std::size_t position, const std::string& token,
                     const Json::exception& error) override;

private:
    /// An open list or object, and the place within it.
    struct Level {
        Json* value = nullptr;
        std::size_t index = 0;
        std::string key{};
        std::size_t packs = 0;        ///< how many of a list's first items are binary
        std::size_t looseBefore = 0;  ///< `loose_` before the list's unpacked items were added
    };

    [[nodiscard]] std::string path() const;
    Json& insert(Json value);
    bool add(Json value);
    bool enter(Json container);
    bool leave();
    bool endItem();

    std::string_view text_;
    std::string_view name_;
    std::optional<Json> whole_;
    std::vector<Level> levels_;
    std::size_t loose_ = 0;  ///< values that are held as a tree
};

}  // namespace hillhop
