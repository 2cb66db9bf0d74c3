#include "core/io/scenes/scene_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/errors.hpp"
#include "core/io/json.hpp"
#include "core/io/json_layout.hpp"
#include "core/io/scenes/annotation_file.hpp"
#include "core/io/scenes/log_value.hpp"
#include "core/io/scenes/path_values.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/script_value.hpp"
#include "core/io/text_file.hpp"

namespace hillhop {
namespace {

Lines rowsOf(const Param& list, const Rows& rows) {
    Lines lines;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        Lines cells;
        for (std::size_t field = 0; field < rows.width(); ++field) {
            if (rows[row][field] == kLeftOut) continue;
            const std::string number = list.fields[field].format(rows[row][field]);
            cells.push_back(
                list.type == ParamType::Points ? number : member(list.fields[field].key, number));
        }
        lines.push_back(list.type == ParamType::Points ? fmt::format("[{}]", fmt::join(cells, ", "))
                                                       : inlineObject(cells));
    }
    return lines;
}

Lines rowsOf(const Param& param, const NamedRows& named) {
    Lines lines;
    for (const auto& [name, row] : named.rows) {
        Lines cells;
        for (std::size_t field = 0; field < row.size(); ++field) {
            if (const std::optional<double> value = row[field])
                cells.push_back(
                    member(param.fields[field].key, param.fields[field].format(*value)));
        }
        lines.push_back(stringOf(name) + ": " + inlineObject(cells));
    }
    return lines;
}

/// The items of a value that is a list, or named rows.
std::optional<Lines> itemsOf(const Param& param, const Value& value) {
    if (const auto* rows = std::get_if<Rows>(&value)) return rowsOf(param, *rows);
    if (const auto* named = std::get_if<NamedRows>(&value)) return rowsOf(param, *named);
    if (const auto* paths = std::get_if<Paths>(&value)) return hillhop::itemsOf(*paths);
    if (const auto* zones = std::get_if<Zones>(&value)) return hillhop::itemsOf(*zones, param);
    return std::nullopt;
}

std::string_view bracketsOf(const Param& param) {
    return param.type == ParamType::NamedRows ? "{}" : "[]";
}

std::string objectOf(const Coefficients& coefficients) {
    Lines members;
    for (const auto& [name, value] : coefficients) members.push_back(member(name, value));
    return inlineObject(members);
}

std::string logOf(const Log& log) {
    const Lines name = log.name.empty() ? Lines() : Lines{stringOf(log.name)};
    return block("{}",
                 {member("rows", block("[]", rowsOf(logSchema().params.front(), log.rows), 2)),
                  member("name", block("[]", name, 2))},
                 1);
}

/// The oldest file format that can hold the scene, so that earlier releases can open it.
int formatOf(const Scene& scene) {
    const Schema& schema = scene.schema();
    int format = 2;
    for (const ParamId id : schema.ids()) {
        if (schema[id].sinceFormat > format && scene.start().at(id) != schema.defaults.at(id))
            format = schema[id].sinceFormat;
    }
    for (const Edit& edit : scene.edits())
        format =
            std::max({format, schema[edit.address.param].sinceFormat, edit.keepsContact ? 3 : 2});
    for (const Measurement& measurement : scene.annotations().measurements)
        format = std::max(format, measurement.label.empty() ? 2 : 3);
    return format;
}

Lines editsOf(const Scene& scene) {
    Lines lines;
    for (const auto& [frame, address, value, keepsContact] : scene.edits()) {
        Lines members{member("frame", std::to_string(frame)),
                      member("key", stringOf(scene.schema().keyOf(address))),
                      member("value", formatValue(scene.schema().describe(address), value))};
        if (keepsContact) members.push_back(member("keep_contact", "true"));
        lines.push_back(inlineObject(members));
    }
    return lines;
}

Lines placementsOf(const Scene& scene) {
    Lines lines;
    for (const auto& [frame, centre, velocity] : scene.placements()) {
        Lines members{member("frame", std::to_string(frame)), member("x", centre.x),
                      member("y", centre.y)};
        if (velocity)
            members.insert(members.end(), {member("vx", velocity->x), member("vy", velocity->y)});
        lines.push_back(inlineObject(members));
    }
    return lines;
}

/// The members of the object at `prefix`, which is empty or ends with a dot.
Lines membersOf(const Scene& scene, int format, std::string_view prefix, std::size_t depth) {
    Lines lines;
    std::vector<std::string_view> written;
    for (const ParamId id : scene.schema().ids()) {
        const Param& param = scene.schema()[id];
        if (!param.key.starts_with(prefix) || param.sinceFormat > format) continue;
        const std::size_t dot = param.key.find('.', prefix.size());
        const std::string_view name = param.key.substr(0, dot).substr(prefix.size());
        if (std::ranges::find(written, name) != written.end()) continue;
        written.push_back(name);
        const ParamId source = param.isByName ? formulaOf(id) : id;
        const auto* script = std::get_if<Script>(&scene.start().at(source));
        if (script != nullptr && script->empty()) continue;

        std::string value;
        if (dot != std::string_view::npos) {
            const std::string_view group = param.key.substr(0, dot + 1);
            value = block("{}", membersOf(scene, format, group, depth + 1), depth + 1);
        } else if (param.type == ParamType::Script) {
            value = formatScriptValue(*script, depth + 1);
        } else if (const std::optional<Lines> items = itemsOf(param, scene.start().at(id))) {
            value = block(bracketsOf(param), *items, depth + 1);
        } else {
            value = formatValue(param, scene.start().at(id));
        }
        lines.push_back(member(name, value));
    }
    return lines;
}

}  // namespace

std::string formatValue(const Param& param, const Value& value) {
    if (const std::optional<Lines> items = itemsOf(param, value)) {
        const std::string_view brackets = bracketsOf(param);
        return fmt::format("{}{}{}", brackets[0], fmt::join(*items, ", "), brackets[1]);
    }
    if (const auto* script = std::get_if<Script>(&value)) return formatScriptValue(*script, 0);
    if (const auto* formula = std::get_if<Formula>(&value)) return stringOf(formula->text);
    if (const auto* coefficients = std::get_if<Coefficients>(&value))
        return objectOf(*coefficients);
    return param.format(std::get<double>(value));
}

std::string formatScene(const Scene& scene, std::string_view view, int leastFormat) {
    Lines holds;
    for (const Hold& hold : scene.holds())
        holds.push_back(fmt::format("[{}, {}]", hold.from, hold.to));

    const int format = std::max(leastFormat, formatOf(scene));
    Lines lines = membersOf(scene, format, "", 0);
    lines.insert(lines.begin(), {member("format", std::to_string(format)),
                                 member("scene", fmt::format("\"{}\"", scene.kind().key))});
    if (!scene.log().rows.empty()) lines.push_back(member("log", logOf(scene.log())));
    lines.push_back(member("holds", block("[]", holds, 1)));
    lines.push_back(member("edits", block("[]", editsOf(scene), 1)));
    if (scene.kind().takesPlacements)
        lines.push_back(member("placements", block("[]", placementsOf(scene), 1)));
    std::ranges::copy(annotationMembers(scene.annotations()), std::back_inserter(lines));
    if (!view.empty()) lines.push_back(member("view", view));
    return reopenable(block("{}", lines, 0) + "\n");
}

}  // namespace hillhop
