#pragma once

#include <utility>
#include <vector>

#include "core/params/schema.hpp"

namespace hillhop {

/// Ties the fields of a plain settings struct to their descriptions. A scene has one function
/// that calls the binder for every field. Run on a default struct, that function yields the
/// schema; run with values, it fills the struct.
class Binder {
public:
    /// Collects a schema.
    Binder() = default;
    /// Loads `values`.
    explicit Binder(const Values& values) : source_(&values) {}

    /// Opens a group of the parameter panel.
    void group(Text title, bool used = true);
    /// Says whether the chosen model reads the parameters that follow in this group.
    void usedIf(bool used) { used_ = used; }

    void number(double& field, Param param) { scalar(field, ParamType::Number, std::move(param)); }
    void records(Rows& field, Param param) { list(field, ParamType::Records, std::move(param)); }
    void points(Rows& field, Param param) { list(field, ParamType::Points, std::move(param)); }
    void toggle(bool& field, Param param);

    template <class Integer>
    void integer(Integer& field, Param param) {
        auto value = static_cast<double>(field);
        scalar(value, ParamType::Integer, std::move(param));
        field = static_cast<Integer>(value);
    }

    /// The options are in the order of the enumerators.
    template <class Enum>
    void choice(Enum& field, Param param) {
        double value = static_cast<int>(field);
        param.valid = {0, static_cast<double>(param.options.size() - 1)};
        scalar(value, ParamType::Choice, std::move(param));
        field = static_cast<Enum>(static_cast<int>(value));
    }

    [[nodiscard]] Schema schema() const { return {params_, groups_, Values(defaults_)}; }
    /// For each parameter, whether it matters with these values.
    [[nodiscard]] const std::vector<bool>& usage() const { return usage_; }

private:
    void scalar(double& field, ParamType type, Param param);
    void list(Rows& field, ParamType type, Param param);
    Value visit(Value current, ParamType type, Param param);

    const Values* source_ = nullptr;
    bool used_ = true;
    std::vector<bool> usage_;
    std::vector<Param> params_;
    std::vector<Text> groups_;
    std::vector<Value> defaults_;
};

// Each of these finds `describe(Binder&, Settings&)` beside its Settings.

template <class Settings>
Schema schemaOf() {
    Binder binder;
    Settings settings;
    describe(binder, settings);
    return binder.schema();
}

template <class Settings>
Settings settingsFrom(const Values& values) {
    Binder binder(values);
    Settings settings;
    describe(binder, settings);
    return settings;
}

template <class Settings>
std::vector<bool> usageOf(const Values& values) {
    Binder binder(values);
    Settings settings;
    describe(binder, settings);
    return binder.usage();
}

}  // namespace hillhop
