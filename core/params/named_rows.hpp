#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hillhop {

/// Rows of numbers by name, as a scene's surfaces are. A row may leave out any field.
struct NamedRows {
    using Row = std::vector<std::optional<double>>;

    /// For each field, the key of the parameter that stands in where it is left out. With no key, 0
    /// does.
    std::vector<std::string_view> standIns;
    std::map<std::string, Row> rows{};

    /// The row of this name, which is made with every field left out if it is new.
    Row& operator[](const std::string& name) {
        return rows.try_emplace(name, standIns.size()).first->second;
    }

    bool operator==(const NamedRows&) const = default;
};

}  // namespace hillhop
