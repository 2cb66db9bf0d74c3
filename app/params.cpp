#include "app/commands.hpp"
#include "app/output.hpp"
#include "core/io/scenes/catalog.hpp"
#include "core/io/scenes/scene_writer.hpp"

namespace hillhop::app {
namespace {

std::vector<std::string> describe(const std::string& key, Param param, const Value& preset) {
    const std::string unit = symbolOf(param.unit).english();
    param.unit = Unit::None;
    const std::size_t entries = param.isList()   ? std::get<Rows>(preset).size()
                                : param.isText() ? std::get<Texts>(preset).size()
                                                 : 0;
    const std::string fallback =
        entries > 1 ? std::to_string(entries) + " entries" : formatValue(param, preset);
    return {key, fallback, param.allowed().english(), unit.empty() ? "-" : unit,
            param.help.english()};
}

void printMarkdown(const std::vector<std::vector<std::string>>& rows) {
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
    const Schema& schema = sceneKindNamed(command.kind).schema;
    std::vector<std::vector<std::string>> rows{{"key", "default", "range", "unit", "meaning"}};
    for (const ParamId id : schema.ids()) {
        const Param& param = schema[id];
        const std::string key(param.key);
        rows.push_back(param.isByName ? describe(key + ".NAME", param, kNewCoefficient)
                                      : describe(key, param, schema.defaults.at(id)));
        if (param.type != ParamType::Records) continue;
        for (const Param& field : param.fields) {
            rows.push_back(describe(key + ".N." + std::string(field.key), field, field.fallback));
        }
    }
    command.markdown ? printMarkdown(rows) : printAligned(rows);
}

}  // namespace hillhop::app
