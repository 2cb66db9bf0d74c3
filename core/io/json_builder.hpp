#pragma once

#include <optional>
#include <streambuf>
#include <vector>

#include "core/io/json.hpp"

namespace hillhop {

/// Builds a JSON value from the parser's events, and refuses what the library would let through.
///
/// A value takes up to a hundred bytes as a tree. So a long list is only checked and counted, and
/// its one item is its own text, as binary. `forEachItem` reads that as a stream.
class JsonBuilder final : public Json::json_sax_t, private std::streambuf {
public:
    /// `name` is the key of the whole value, if it has one. With a `visit`, the text is a list,
    /// whose items are handed to it one by one and not kept.
    JsonBuilder(std::string_view text, std::string_view name, VisitItem visit = {})
        : text_(text), name_(name), visit_(std::move(visit)) {}

    Json read();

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
        std::size_t start = 0;        ///< in the text
        std::size_t looseBefore = 0;  ///< `loose_` before the list's items were added
        bool isLong = false;
    };

    [[nodiscard]] std::size_t position() const {
        return static_cast<std::size_t>(gptr() - eback());
    }
    [[nodiscard]] std::string path() const;
    Json& insert(Json value);
    bool add(Json value);
    bool enter(Json container);
    bool leave();
    bool endItem();

    std::string_view text_;
    std::string_view name_;
    VisitItem visit_;
    std::optional<Json> whole_;
    std::vector<Level> levels_;
    std::size_t loose_ = 0;  ///< values that are held as a tree
};

}  // namespace hillhop
