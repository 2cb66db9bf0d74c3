#include "core/io/scenes/script_value.hpp"

#include <array>

#include "core/base/shipped_files.hpp"
#include "core/base/words.hpp"
#include "core/io/json_layout.hpp"
#include "core/sim/script/engine.hpp"

namespace hillhop {
Script readScriptValue(const Json& json) {
    if (json.is_null()) return {};
    if (json.is_string()) {
        const ShippedFile& shipped =
            shippedScripts()[indexOfName(json.get<std::string>(), keysOf(shippedScripts()))];
        return readScript(std::string(shipped.key) + ".js", std::string(shipped.text));
    }
    if (!json.is_object()) refuseValue(json, Param{.type = ParamType::Script}.allowed());
    checkObject(json, {"name", "lines"});
    const std::string name = readMember(json, "name", readString);
    const std::vector<std::string> lines = readMember(json, "lines", readStrings);
    return readScript(name, join(std::vector<std::string_view>(lines.begin(), lines.end()), "\n"));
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
