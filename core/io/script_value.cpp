#include "core/io/script_value.hpp"

#include <array>

#include "core/io/json_layout.hpp"
#include "core/io/scene_parts.hpp"
#include "core/script/engine.hpp"
#include "core/text/shipped_files.hpp"
#include "core/text/words.hpp"

namespace hillhop {
namespace {

std::string joinedLines(const Json& lines) {
    if (!lines.is_array()) refuseValue(lines, Text::tr("a list of strings"));
    std::string text;
    forEachItem(lines, [&](std::size_t index, const Json& line) {
        if (!line.is_string())
            within(std::to_string(index), [&] { refuseValue(line, Text::tr("a string")); });
        text.append(index > 0 ? "\n" : "").append(line.get_ref<const std::string&>());
    });
    return text;
}

}  // namespace

Script readScriptValue(const Json& json) {
    if (json.is_null()) return {};
    if (json.is_string()) {
        const ShippedFile& shipped =
            shippedScripts()[indexOfName(json.get<std::string>(), keysOf(shippedScripts()))];
        return readScript(std::string(shipped.key) + ".js", std::string(shipped.text));
    }
    if (!json.is_object()) refuseValue(json, Param{.type = ParamType::Script}.allowed());
    checkKeys(json, std::array<std::string_view, 2>{"name", "lines"});
    const Json& name = required(json, "name");
    if (!name.is_string()) within("name", [&] { refuseValue(name, Text::tr("a string")); });
    const Json& lines = required(json, "lines");
    return readScript(name.get<std::string>(), within("lines", [&] { return joinedLines(lines); }));
}

std::string formatScriptValue(const Script& script, std::size_t depth) {
    if (script.empty()) return "null";
    Lines lines;
    for (const std::string_view line : split(script.text(), '\n'))
        lines.push_back(stringOf(std::string(line)));
    return block(
        "{}",
        {member("name", stringOf(script.name())), member("lines", block("[]", lines, depth + 1))},
        depth);
}

}  // namespace hillhop
