#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <variant>
#include <vector>

#include "core/params/formula.hpp"
#include "core/params/named_rows.hpp"
#include "core/params/paths.hpp"
#include "core/params/rows.hpp"
#include "core/params/script.hpp"

namespace hillhop {

/// A parameter's place in its schema.
enum class ParamId : std::size_t {};

/// One number of a list parameter.
struct ListCell {
    std::size_t row = 0;
    std::size_t field = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the 0 inside <=>.
    auto operator<=>(const ListCell&) const = default;
};

/// One number of a scene: a whole parameter, a cell of a list or of a named row, or a coefficient.
struct Address {
    ParamId param{};
    std::optional<ListCell> cell{};
    std::string name{};  ///< of a coefficient, or of the row of `cell`

    static Address inNamedRow(ParamId param, std::string name, std::size_t field) {
        return {param, ListCell{0, field}, std::move(name)};
    }
    [[nodiscard]] bool isInNamedRow() const { return cell && !name.empty(); }
    [[nodiscard]] bool isCoefficient() const { return !cell && !name.empty(); }

    bool operator==(const Address&) const = default;
    // Not the default, since an optional has no <=> in libc++ 16.
    std::weak_ordering operator<=>(const Address& other) const {
        return std::tie(param, cell, name) <=> std::tie(other.param, other.cell, other.name);
    }
};

/// The numbers of a formula or a script, by name.
using Coefficients = std::map<std::string, double>;
/// The value of a coefficient that was not given one.
inline constexpr double kNewCoefficient = 1;

/// A switch is 0 or 1, and a choice is the index of its option.
using Value = std::variant<double, Rows, Paths, Formula, Coefficients, Script, NamedRows, Zones>;

/// The numbers of a formula or a script are the parameter after it.
constexpr ParamId coefficientsOf(ParamId formula) {
    return ParamId{static_cast<std::size_t>(formula) + 1};
}
constexpr ParamId formulaOf(ParamId coefficients) {
    return ParamId{static_cast<std::size_t>(coefficients) - 1};
}

/// The value of every parameter of a schema.
class Values {
public:
    Values() = default;
    /// One key for each value.
    Values(std::vector<std::string_view> keys, std::vector<Value> values)
        : keys_(std::make_shared<const std::vector<std::string_view>>(std::move(keys))),
          values_(std::move(values)) {}

    /// The search is quickest for a key that comes soon after `near`.
    [[nodiscard]] std::optional<ParamId> find(std::string_view key, ParamId near = {}) const;
    /// The address of a key that the program itself names.
    [[nodiscard]] Address address(std::string_view key) const { return {find(key).value()}; }

    [[nodiscard]] const Value& at(ParamId id) const { return values_.at(index(id)); }
    [[nodiscard]] const Rows& rows(ParamId id) const { return std::get<Rows>(at(id)); }
    [[nodiscard]] const Paths& paths(ParamId id) const { return std::get<Paths>(at(id)); }
    [[nodiscard]] const NamedRows& namedRows(ParamId id) const {
        return std::get<NamedRows>(at(id));
    }
    [[nodiscard]] const Zones& zones(ParamId id) const { return std::get<Zones>(at(id)); }
    [[nodiscard]] const Formula& formula(ParamId id) const { return std::get<Formula>(at(id)); }
    [[nodiscard]] const Coefficients& coefficients(ParamId id) const {
        return std::get<Coefficients>(at(id));
    }
    [[nodiscard]] const Script& script(ParamId id) const { return std::get<Script>(at(id)); }
    /// The script whose slider this is, or null for any other address.
    [[nodiscard]] const Script* scriptOf(const Address& address) const;
    [[nodiscard]] std::span<const std::string_view> keys() const { return *keys_; }
    [[nodiscard]] double number(const Address& address) const;
    /// False for a cell beyond the end of its list, and for a name with no coefficient or row.
    [[nodiscard]] bool has(const Address& address) const;

    void setRows(ParamId id, Rows rows) { values_.at(index(id)) = std::move(rows); }
    void setPaths(ParamId id, Paths paths) { values_.at(index(id)) = std::move(paths); }
    void setNamedRows(ParamId id, NamedRows rows) { values_.at(index(id)) = std::move(rows); }
    void setZones(ParamId id, Zones zones) { values_.at(index(id)) = std::move(zones); }
    /// Also drops the coefficients that the formula no longer names, and adds its new ones.
    void setFormula(ParamId id, Formula formula);
    /// The same for a script's sliders. A slider that is at its old default takes the new default.
    void setScript(ParamId id, Script script);
    void set(const Address& address, double number);

    /// Frees the cached search indexes of its paths and points, unless `kept` shares them.
    void forgetDerivedBeside(const Values& kept) const;

    bool operator==(const Values&) const = default;

private:
    static std::size_t index(ParamId id) { return static_cast<std::size_t>(id); }

    std::shared_ptr<const std::vector<std::string_view>> keys_;
    std::vector<Value> values_;
};

}  // namespace hillhop
