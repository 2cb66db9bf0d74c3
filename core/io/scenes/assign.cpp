#include "core/io/scenes/assign.hpp"

#include <charconv>

#include "core/adapters/formula/evaluation.hpp"
#include "core/base/words.hpp"
#include "core/io/json.hpp"
#include "core/io/scenes/path_values.hpp"
#include "core/io/scenes/script_value.hpp"
#include "core/params/quantity.hpp"

namespace hillhop {
namespace {

using Assignments = std::vector<Assignment>;

double readScalar(const Param& param, const Json& json, const Units& units) {
    if (param.type == ParamType::Toggle && json.is_boolean()) return json.get<bool>() ? 1 : 0;
    if (param.type == ParamType::Choice && json.is_string()) {
        return static_cast<double>(indexOfName(json.get<std::string>(), keysOf(param.options)));
    }
    const bool numeric = param.type == ParamType::Number || param.type == ParamType::Integer;
    if (numeric && json.is_string()) {
        const auto& text = json.get_ref<const std::string&>();
        const std::optional<Quantity> quantity = parseQuantity(text);
        if (quantity && !quantity->unit.empty()) return units.read(text, param);
    }
    if (!numeric || !json.is_number()) refuseValue(json, param.allowed());
    param.check(json.get<double>());
    return json.get<double>();
}

/// Calls `take(field, value)` for each field that the row gives.
template <class Take>
void readRow(const Param& list, const Json& json, const Units& units, const Take& take) {
    const auto readField = [&](std::size_t field, const Json& value) {
        const Param& param = list.fields[field];
        take(field, within(param.key, [&] { return readScalar(param, value, units); }));
    };
    if (list.type == ParamType::Points) {
        if (!json.is_array() || json.size() != 2) refuseValue(json, Text::verbatim("[x, y]"));
        readField(0, json[0]);
        readField(1, json[1]);
        return;
    }
    const std::vector<std::string_view> keys = keysOf(list.fields);
    if (!json.is_object()) refuseValue(json, Text::tr("an object with %1").arg(join(keys, ", ")));
    for (const auto& member : json.items())
        readField(indexOfName(member.key(), keys), member.value());
}

/// Adds an entry's name to a problem with it, where its index would mislead.
Text aboutEntry(const Param& list, std::size_t row, const Text& problem) {
    if (list.firstNumber == 1) return problem;
    return Text::tr("%1 %2: %3")
        .arg(list.label)
        .arg(static_cast<double>(row + list.firstNumber))
        .arg(problem);
}

Rows readList(const Param& list, const Json& json, const Units& units) {
    const std::size_t width = list.fields.size();
    within(list.key, [&] {
        if (!json.is_array() && !json.is_null()) refuseValue(json, list.allowed());
        list.check(static_cast<double>(lengthOf(json)));
    });
    std::vector<double> cells;
    cells.reserve(lengthOf(json) * width);
    forEachItem(json, [&](std::size_t row, const Json& item) {
        for (const Param& field : list.fields) cells.push_back(field.fallback);
        try {
            readRow(list, item, units,
                    [&](std::size_t field, double value) { cells[row * width + field] = value; });
        } catch (const InputError& error) {
            throw InputError(std::string(list.key) + "." + std::to_string(row),
                             aboutEntry(list, row, error.message()));
        }
    });
    return {width, cells};
}

Formula readFormulaValue(const Param& param, const Json& json, const Formula& usual) {
    // On a command line, a constant looks like a number.
    if (json.is_number()) return readFormula(json.dump());
    if (!json.is_string()) refuseValue(json, param.allowed());
    // Every saved scene has a formula, and a build without muParser must still open those that keep
    // the default.
    return json == usual.text ? usual : readFormula(json.get_ref<const std::string&>());
}

Value readWhole(const Schema& schema, ParamId id, const Json& json, const Units& units) {
    const Param& param = schema[id];
    if (param.isList()) return readList(param, json, units);
    if (param.isPaths()) return readPaths(param, json);
    if (param.type == ParamType::Zones) return readZones(param, json);
    return within(param.key, [&]() -> Value {
        if (param.type == ParamType::Script) return readScriptValue(json);
        if (param.type == ParamType::Formula)
            return readFormulaValue(param, json, schema.defaults.formula(id));
        return readScalar(param, json, units);
    });
}

Assignments only(const Address& address, Value value) {
    Assignments one(1);
    one[0].address = address;
    one[0].value = std::move(value);
    return one;
}

/// `path` is what follows the list's key, as in "0" or "0.phase".
Assignments readInList(const Param& list, ParamId id, std::string_view path, const Json& json,
                       const Units& units) {
    const std::vector<std::string_view> parts = split(path, '.');
    std::size_t row = 0;
    const char* end = parts[0].data() + parts[0].size();
    const auto [stop, error] = std::from_chars(parts[0].data(), end, row);
    if (error != std::errc() || stop != end || parts.size() > 2) {
        throw InputError(Text::tr("an entry of a list is named by its index, as in %1.0.%2")
                             .arg(list.key)
                             .arg(list.fields[0].key));
    }
    Assignments assignments;
    const auto take = [&](std::size_t field, double value) {
        assignments.push_back({{id, ListCell{row, field}}, value});
    };
    try {
        if (parts.size() == 1) {
            readRow(list, json, units, take);
        } else {
            const bool byPosition =
                list.type == ParamType::Points && (parts[1] == "0" || parts[1] == "1");
            const std::size_t field = byPosition ? static_cast<std::size_t>(parts[1] == "1")
                                                 : indexOfName(parts[1], keysOf(list.fields));
            take(field, readScalar(list.fields[field], json, units));
        }
    } catch (const InputError& problem) {
        throw InputError(aboutEntry(list, row, problem.message()));
    }
    return assignments;
}

/// `path` is what follows the parameter's key, as in "ice" or "ice.friction".
Assignments readInNamedRows(const Param& param, ParamId id, const std::string& path,
                            const Json& json, const Units& units) {
    const std::size_t dot = path.find('.');
    const std::string name = path.substr(0, dot);
    checkRowName(name);
    if (dot != std::string::npos) {
        const std::size_t field = indexOfName(path.substr(dot + 1), keysOf(param.fields));
        return only(Address::inNamedRow(id, name, field),
                    readScalar(param.fields[field], json, units));
    }
    Assignments assignments;
    readRow(param, json, units, [&](std::size_t field, double value) {
        assignments.push_back({Address::inNamedRow(id, name, field), value});
    });
    // A row that leaves out every field must still be made.
    return assignments.empty() ? only({id, {}, name}, NamedRows()) : assignments;
}

[[noreturn]] void refuseKey(const Schema& schema, const std::string& key) {
    std::vector<std::string_view> known = keysOf(schema.params);
    for (const Param& param : schema.params) {
        const std::string_view group = param.key.substr(0, param.key.find('.'));
        if (std::ranges::find(known, group) == known.end()) known.push_back(group);
    }
    known.insert(known.end(), {"holds", "edits", "placements", "format", "scene"});
    std::erase(known, key);
    throw InputError(excerpt(key), Text::tr("unknown key; %1").arg(suggestion(key, known)));
}

bool isInside(std::string_view key, std::string_view outer) {
    return key.size() > outer.size() && key.starts_with(outer) && key[outer.size()] == '.';
}

}  // namespace

Assignments readAssignments(const Schema& schema, const std::string& key, const Json& json,
                            const Units& units) {
    bool isGroup = false;
    for (const ParamId id : schema.ids()) {
        const Param& param = schema[id];
        if (param.isByName && isInside(key, param.key) && !key.ends_with('.')) {
            const Address address{id, {}, key.substr(param.key.size() + 1)};
            return only(address,
                        within(excerpt(key), [&] { return readScalar(param, json, units); }));
        }
        const bool isNamed = param.type == ParamType::NamedRows;
        if (isNamed && isInside(key, param.key)) {
            const std::string path = key.substr(param.key.size() + 1);
            return within(excerpt(key),
                          [&] { return readInNamedRows(param, id, path, json, units); });
        }
        if (param.key == key && !param.isByName && !isNamed)
            return only({id}, readWhole(schema, id, json, units));
        if (param.isList() && isInside(key, param.key)) {
            const std::string path = key.substr(param.key.size() + 1);
            return within(excerpt(key), [&] { return readInList(param, id, path, json, units); });
        }
        isGroup = isGroup || isInside(param.key, key) || param.key == key;
    }
    if (!isGroup) refuseKey(schema, key);
    if (!json.is_object()) within(key, [&] { refuseValue(json, Text::tr("an object")); });
    Assignments assignments;
    for (const auto& member : json.items()) {
        const Assignments inner =
            readAssignments(schema, key + "." + member.key(), member.value(), units);
        assignments.insert(assignments.end(), inner.begin(), inner.end());
    }
    return assignments;
}

void assign(const Schema& schema, const Assignment& assignment, Values& values) {
    const Address& address = assignment.address;
    const Param& param = schema[address.param];
    // Entries that leave out every field change nothing, so such a list grows as needed.
    if (param.isList() && address.cell && param.fields.front().fallback == kLeftOut &&
        static_cast<double>(address.cell->row) < param.valid.to)
        values.setRows(address.param,
                       values.rows(address.param).padded(address.cell->row + 1, kLeftOut));
    // A coefficient may come before its formula, so its name is checked with the whole scene.
    if (address.name.empty()) schema.checkExists(values, address);
    if (const auto* rows = std::get_if<Rows>(&assignment.value)) {
        values.setRows(address.param, *rows);
    } else if (const auto* paths = std::get_if<Paths>(&assignment.value)) {
        values.setPaths(address.param, *paths);
    } else if (const auto* zones = std::get_if<Zones>(&assignment.value)) {
        values.setZones(address.param, *zones);
    } else if (std::holds_alternative<NamedRows>(assignment.value)) {
        NamedRows named = values.namedRows(address.param);
        named[address.name];
        values.setNamedRows(address.param, std::move(named));
    } else if (const auto* formula = std::get_if<Formula>(&assignment.value)) {
        values.setFormula(address.param, *formula);
    } else if (const auto* script = std::get_if<Script>(&assignment.value)) {
        values.setScript(address.param, *script);
    } else {
        values.set(address, std::get<double>(assignment.value));
    }
}

}  // namespace hillhop
