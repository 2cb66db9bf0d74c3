#pragma once

#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "core/params/schema.hpp"

namespace hillhop {

/// Ties the fields of a plain settings struct to their descriptions. A scene or a model has one
/// function that calls the binder for every field. Run on a default struct, that function yields
/// the schema; run with values, it fills the struct.
class Binder {
public:
    using Describe = std::function<void(Binder&)>;

    /// Collects a schema. `models` describes the parameters of the scene's models.
    explicit Binder(Describe models);
    /// Loads `values`, and notes which of them are used.
    explicit Binder(const Values& values, Describe models = {});
    ~Binder();

    /// Opens a group of the parameter panel, or goes back to one with this title.
    void group(Text title, bool used = true);
    /// Says whether the parameters that follow in this group matter with these values.
    void usedIf(bool used) { used_ = used; }
    /// Says that a model reads a parameter which the scene offers, but does not use itself.
    void uses(std::string_view key);
    /// The same for every key that `isRead` accepts.
    void usesWhere(const std::function<bool(std::string_view)>& isRead);
    /// Marks the place of the models' own groups among those of the scene.
    void models() {
        if (models_) models_(*this);
    }

    void number(double& field, Param&& param) {
        scalar(field, ParamType::Number, std::move(param));
    }
    void records(Rows& field, Param&& param) { list(field, ParamType::Records, std::move(param)); }
    void points(Rows& field, Param&& param) { list(field, ParamType::Points, std::move(param)); }
    void paths(Paths& field, Param&& param);
    void zones(Zones& field, Param&& param);
    void namedRows(NamedRows& field, Param&& param);
    /// A formula and its coefficients, which are two parameters.
    void formula(Formula& field, Param&& param, Coefficients& numbers, Param&& ofNumbers);
    /// A script and the numbers of its sliders, which are two parameters.
    void script(Script& field, Param&& param, Coefficients& numbers, Param&& ofNumbers);
    void toggle(bool& field, Param&& param);

    template <class Integer>
    void integer(Integer& field, Param&& param) {
        auto value = static_cast<double>(field);
        scalar(value, ParamType::Integer, std::move(param));
        field = static_cast<Integer>(value);
    }

    /// The options are in the order of the enumerators.
    template <class Enum>
    void choice(Enum& field, Param&& param) {
        double value = static_cast<int>(field);
        param.valid = {0, static_cast<double>(param.options.size() - 1)};
        scalar(value, ParamType::Choice, std::move(param));
        field = static_cast<Enum>(static_cast<int>(value));
    }

    [[nodiscard]] Schema schema() const;
    /// For each parameter, whether it matters with the loaded values.
    [[nodiscard]] const std::vector<bool>& usage() const { return usage_; }

private:
    void scalar(double& field, ParamType type, Param&& param);
    void list(Rows& field, ParamType type, Param&& param);
    template <class Field>
    void visit(Field& field, ParamType type, Param&& param);

    void declare(Param param, const Value& fallback);

    const Values* source_ = nullptr;
    Describe models_;
    bool used_ = true;
    std::size_t group_ = 0;
    ParamId lastRead_{};
    std::vector<bool> usage_;
    std::vector<Param> params_;
    std::vector<Text> groups_;
    std::map<std::string_view, Value> defaults_;
};

// Each of these finds `describe(Binder&, Settings&)` beside its Settings.

template <class... Settings>
void describeAll(Binder& binder) {
    const auto describeOne = [&](auto settings) { describe(binder, settings); };
    (describeOne(Settings()), ...);
}

template <class Settings>
Settings settingsFrom(const Values& values) {
    // Copying shares the default lists, which would take longer to build than all the rest to read.
    static const Settings defaults{};
    Settings settings = defaults;
    Binder binder(values);
    describe(binder, settings);
    return settings;
}

}  // namespace hillhop
