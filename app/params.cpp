#include "app/commands.hpp"
#include "app/output.hpp"
#include "core/io/scenes/catalog.hpp"
#include "core/io/scenes/log_value.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/sim/timeline/log.hpp"

namespace hillhop::app {
namespace {

using Table = std::vector<std::vector<std::string>>;

std::vector<std::string> describe(const std::string& key, Param param, const Value& preset) {
    const std::string unit = symbolOf(param.unit).english();
    param.unit = Unit::None;
    const std::size_t entries = param.isList()    ? std::get<Rows>(preset).size()
                                : param.isPaths() ? std::get<Paths>(preset).size()
                                                  : 0;
    const std::string fallback =
        entries > 1 ? std::to_string(entries) + " entries" : formatValue(param, preset);
    return {key, fallback, param.allowed().english(), unit.empty() ? "-" : unit,
            param.help.english()};
}

void addRows(Table& rows, const Schema& schema) {
    for (const ParamId id : schema.ids()) {
        const Param& param = schema[id];
        const std::string key(param.key);
        rows.push_back(param.isByName ? describe(key + ".NAME", param, kNewCoefficient)
                                      : describe(key, param, schema.defaults.at(id)));
        const bool isNamed = param.type == ParamType::NamedRows;
        if (param.type != ParamType::Records && !isNamed) continue;
        for (const Param& field : param.fields) {
            const bool hasDefault = field.fallback != kLeftOut;
            rows.push_back(describe(key + (isNamed ? ".NAME." : ".N.") + std::string(field.key),
                                    field, hasDefault ? field.fallback : 0));
            if (!hasDefault) rows.back()[1] = "-";
            if (!isNamed) continue;
            const std::string_view standIn =
                schema.defaults.namedRows(id)
                    .standIns[static_cast<std::size_t>(&field - param.fields.data())];
            if (!standIn.empty()) rows.back()[1] = standIn;
        }
    }
}

void printMarkdown(const Table& rows) {
    for (const auto& row : rows) {
        const bool isHeader = &row == rows.data();
        for (const std::string& cell : row) {
            const bool isCode = !isHeader && &cell <= &row[1];
            print(std::string("| ")
                      .append(isCode ? "`" : "")
                      .append(cell)
                      .append(isCode ? "` " : " "));
        }
        print(isHeader ? "|\n| --- | --- | --- | --- | --- |\n" : "|\n");
    }
}

}  // namespace

void execute(const ParamsCommand& command) {
    const SceneKind& kind = sceneKindNamed(command.kind);
    Table rows{{"key", "default", "range", "unit", "meaning"}};
    addRows(rows, kind.schema);
    if (takesLogs(kind)) {
        addRows(rows, logSchema());
        rows.push_back(
            {"log.name", "[]", "a list of 0 to 1 strings", "-", "What legends call the log."});
    }
    command.markdown ? printMarkdown(rows) : printAligned(rows);
}

}  // namespace hillhop::app
