#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/params/param.hpp"
#include "core/params/values.hpp"

namespace hillhop {

/// The parameters of a kind of scene, with their defaults.
struct Schema {
    std::vector<Param> params;
    std::vector<Text> groups;
    Values defaults;

    [[nodiscard]] const Param& operator[](ParamId id) const {
        return params.at(static_cast<std::size_t>(id));
    }
    [[nodiscard]] std::vector<ParamId> ids() const;

    /// The address of a key that the program itself names.
    [[nodiscard]] Address address(std::string_view key) const { return defaults.address(key); }
    /// The parameter at `address`, or the field if it is a cell.
    [[nodiscard]] const Param& describe(const Address& address) const;
    /// The same, with the range, label and help that the script in `values` gives its slider.
    [[nodiscard]] Param describe(const Address& address, const Values& values) const;
    /// The full key of an address, as in "terrain.waves.0.amplitude".
    [[nodiscard]] std::string keyOf(const Address& address) const;
    /// The name of an address for a person, as in "Ball radius" or "Wave 2: Phase".
    [[nodiscard]] Text labelOf(const Address& address,
                               UnitSystem system = UnitSystem::Pixels) const;
    [[nodiscard]] double defaultOf(const Address& address) const;
    /// The same, or what the script in `values` gives its slider.
    [[nodiscard]] double defaultOf(const Address& address, const Values& values) const;

    /// Throws an InputError that names the key of the first value that is not allowed.
    void check(const Values& values) const;
    void check(const Address& address, double value) const;
    /// The same, and within the range that the script in `values` gives its slider.
    void check(const Address& address, double value, const Values& values) const;
    /// Throws an InputError for a cell beyond the end of its list, or a name that the formula
    /// lacks.
    void checkExists(const Values& values, const Address& address) const;
    /// Throws an InputError for a range whose ends are the wrong way round.
    void checkRanges(const Values& values) const;
};

// These two throw an InputError.
/// A row's name is part of its keys, which stand in flags and in lists of keys.
void checkRowName(std::string_view name);
void checkHasRow(const NamedRows& named, const std::string& name);

}  // namespace hillhop
