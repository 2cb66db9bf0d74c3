#include "core/params/schema.hpp"

#include <cctype>

#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/params/script.hpp"
#include "core/params/wording.hpp"

namespace hillhop {
namespace {

/// Cached ranges of a list's columns. Every change validates the scene, and the cache saves reading
/// a long list again.
struct ColumnRanges {
    struct Column {
        Interval range = kEmptyInterval;
        bool isWhole = true;
    };

    explicit ColumnRanges(const Rows& rows) : of(rows.width()) {
        for (std::size_t i = 0; i < rows.cells().size(); ++i) {
            const double value = rows.cells()[i];
            Column& column = of[i % of.size()];
            column.range.include(std::isnan(value) ? kInfinity : value);
            column.isWhole = column.isWhole && value == std::floor(value);
        }
    }

    std::vector<Column> of;
};

void checkList(const Schema& schema, ParamId id, const Rows& rows) {
    const Param& list = schema[id];
    within(list.key, [&] { list.check(static_cast<double>(rows.size())); });
    const std::shared_ptr<const ColumnRanges> columns = rows.derived<ColumnRanges>();
    for (std::size_t field = 0; field < list.fields.size() && !rows.empty(); ++field) {
        const Param& param = list.fields[field];
        const auto& [range, isWhole] = columns->of[field];
        if (param.allows(range.from) && param.allows(range.to) &&
            (isWhole || param.type == ParamType::Number))
            continue;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const double value = rows[i][field];
            if (!param.allows(value) && value != param.fallback)
                schema.check({id, ListCell{i, field}}, value);
        }
    }
}

void checkNamedRows(const Schema& schema, ParamId id, const NamedRows& named) {
    schema.check({id}, static_cast<double>(named.rows.size()));
    for (const auto& [name, row] : named.rows) {
        within(schema[id].key, [&name = name] { checkRowName(name); });
        for (std::size_t field = 0; field < row.size(); ++field) {
            if (const std::optional<double> value = row[field])
                schema.check(Address::inNamedRow(id, name, field), *value);
        }
    }
}

const ScriptSlider* sliderAt(const Values& values, const Address& address) {
    const Script* script = values.scriptOf(address);
    return script != nullptr ? script->slider(address.name) : nullptr;
}

void checkSliderName(const Schema& schema, const Script& script, const Address& address) {
    const auto isLetter = [](unsigned char c) {
        return c < 128 && (std::isalnum(c) != 0 || c == '_');
    };
    if (!script.knowsSliders() && std::ranges::all_of(address.name, isLetter)) return;
    if (script.slider(address.name) != nullptr) return;
    std::vector<std::string_view> known;
    known.reserve(script.sliders().size());
    for (const ScriptSlider& slider : script.sliders()) known.emplace_back(slider.name);
    const Text problem =
        script.empty() ? Text::tr("the scene has no script")
        : known.empty()
            ? Text::tr("the script has no parameters")
            : Text::tr("the script has no such parameter; %1").arg(suggestion(address.name, known));
    throw InputError(excerpt(schema.keyOf(address)), problem);
}

void checkNamed(const Schema& schema, const Values& values, const Address& address) {
    if (const Script* script = values.scriptOf(address)) {
        checkSliderName(schema, *script, address);
        return;
    }
    const std::vector<std::string>& names = values.formula(formulaOf(address.param)).names;
    if (std::ranges::binary_search(names, address.name)) return;
    const std::vector<std::string_view> known(names.begin(), names.end());
    throw InputError(
        excerpt(schema.keyOf(address)),
        known.empty()
            ? Text::tr("the formula has no coefficients")
            : Text::tr("the formula has no such name; %1").arg(suggestion(address.name, known)));
}

}  // namespace

void checkRowName(std::string_view name) {
    constexpr std::size_t kMostBytes = 64;
    const auto isAllowed = [](unsigned char c) {
        return c >= 128 || std::isalnum(c) != 0 || c == '_' || c == '-';
    };
    if (name.empty() || name.size() > kMostBytes || !std::ranges::all_of(name, isAllowed))
        throw InputError(
            Text::tr("\"%1\" cannot be a name; allowed: letters, digits, _ and -, up to 64 bytes")
                .arg(excerpt(name)));
}

void checkHasRow(const NamedRows& named, const std::string& name) {
    if (named.rows.contains(name)) return;
    std::vector<std::string_view> known;
    known.reserve(named.rows.size());
    for (const auto& row : named.rows) known.emplace_back(row.first);
    throw InputError(
        Text::tr("there is no surface \"%1\"; %2")
            .arg(excerpt(name))
            .arg(known.empty() ? Text::tr("the scene has none") : suggestion(name, known)));
}

std::vector<ParamId> Schema::ids() const {
    std::vector<ParamId> all;
    all.reserve(params.size());
    for (std::size_t i = 0; i < params.size(); ++i) all.push_back(ParamId{i});
    return all;
}

const Param& Schema::describe(const Address& address) const {
    const Param& param = (*this)[address.param];
    return address.cell ? param.fields.at(address.cell->field) : param;
}

Param Schema::describe(const Address& address, const Values& values) const {
    Param param = describe(address);
    const ScriptSlider* slider = sliderAt(values, address);
    if (slider == nullptr) return param;
    param.label = Text::verbatim(slider->name);
    if (!slider->help.empty()) param.help = scriptWords(slider->help);
    param.slider = param.valid = {slider->least.value_or(param.valid.from),
                                  slider->most.value_or(param.valid.to)};
    // With an open end, the slider's range follows its value, as a coefficient's does.
    param.isByName = !slider->least || !slider->most;
    return param;
}

double Schema::defaultOf(const Address& address, const Values& values) const {
    const ScriptSlider* slider = sliderAt(values, address);
    return slider != nullptr ? slider->value : defaultOf(address);
}

void Schema::check(const Address& address, double value, const Values& values) const {
    if (sliderAt(values, address) == nullptr) {
        check(address, value);
    } else {
        within(keyOf(address), [&] { describe(address, values).check(value); });
    }
}

std::string Schema::keyOf(const Address& address) const {
    const Param& param = (*this)[address.param];
    std::string key(param.key);
    if (!address.name.empty()) key.append(".").append(address.name);
    if (!address.cell) return key;
    if (address.name.empty()) key.append(".").append(std::to_string(address.cell->row));
    return key.append(".").append(describe(address).key);
}

Text Schema::labelOf(const Address& address, UnitSystem system) const {
    const Param& param = (*this)[address.param];
    if (address.isInNamedRow())
        return Text::tr("%1: %2").arg(address.name).arg(describe(address).label);
    if (!address.name.empty()) return Text::tr("%1 %2").arg(param.label).arg(address.name);
    if (!address.cell) return param.labelIn(system);
    // Points are numbered from 0, as the canvas numbers them.
    const std::size_t number =
        address.cell->row + (param.type == ParamType::Records ? param.firstNumber : 0);
    return Text::tr("%1 %2: %3")
        .arg(param.label)
        .arg(static_cast<double>(number))
        .arg(describe(address).label);
}

double Schema::defaultOf(const Address& address) const {
    return address.cell && address.name.empty() ? describe(address).fallback
                                                : defaults.number(address);
}

void Schema::check(const Address& address, double value) const {
    try {
        describe(address).check(value);
    } catch (const InputError& error) {
        throw InputError(keyOf(address), error.message());
    }
}

void Schema::check(const Values& values) const {
    for (const ParamId id : ids()) {
        if ((*this)[id].isList()) {
            checkList(*this, id, values.rows(id));
        } else if ((*this)[id].isPaths()) {
            check({id}, static_cast<double>(values.paths(id).size()));
        } else if ((*this)[id].type == ParamType::NamedRows) {
            checkNamedRows(*this, id, values.namedRows(id));
        } else if ((*this)[id].type == ParamType::Zones) {
            check({id}, static_cast<double>(values.zones(id).get().size()));
        } else if ((*this)[id].isByName) {
            for (const auto& [name, value] : values.coefficients(id)) {
                checkNamed(*this, values, {id, {}, name});
                check({id, {}, name}, value, values);
            }
        } else if ((*this)[id].isScalar()) {
            check({id}, values.number({id}));
        }
    }
}

void Schema::checkExists(const Values& values, const Address& address) const {
    if (address.isInNamedRow()) {
        within(excerpt(keyOf(address)),
               [&] { checkHasRow(values.namedRows(address.param), address.name); });
        return;
    }
    if (!address.name.empty()) checkNamed(*this, values, address);
    if (values.has(address) || Formula::isPredefined(address.name)) return;
    throw InputError(keyOf(address),
                     Text::tr("the list has no such entry; its length is %1")
                         .arg(static_cast<double>(values.rows(address.param).size())));
}

void Schema::checkRanges(const Values& values) const {
    for (std::size_t i = 1; i < params.size(); ++i) {
        if (!params[i].closesRange) continue;
        const Interval range{values.number({ParamId{i - 1}}), values.number({ParamId{i}})};
        if (range.from <= range.to) continue;
        throw InputError(params[i - 1].key, Text::tr("%1 is above %2, which is %3")
                                                .arg(storedNumber(range.from, params[i].unit))
                                                .arg(params[i].key)
                                                .arg(storedNumber(range.to, params[i].unit)));
    }
}

}  // namespace hillhop
