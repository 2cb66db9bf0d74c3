#include "core/io/javascript/standalone_script.hpp"

#include <algorithm>
#include <map>

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/shipped_files.hpp"
#include "core/base/words.hpp"
#include "core/io/javascript/standalone_ground.hpp"
#include "core/io/scenes/scene_scripts.hpp"

namespace hillhop {
namespace {

constexpr std::string_view kStandaloneLayout =
    R"js(// A scene from Hillhop, as one file that needs nothing else.
//
//   const s = start();   // the ball at frame 0, with its centre in s.x and s.y
//   step(s, held);       // takes one frame of {millis} ms, and changes s
//   groundHeight(x);     // the ground's y, or Infinity where there is none
//
// In a page these three are globals, and under Node `require` returns them. Everything is in pixels
// and frames, and y points down. x never wraps.
{notes}
var {{ start, step, groundHeight }} = (() => {{

// ---- The values, which the rules get as `p` ----

const sceneValues = {{
{values}}};

// ---- The rules, from {name} ----

// The parameter stands in for a `start` that the script leaves out. After the semicolon a
// "use strict" has no effect, as in Hillhop.
const sceneRules = ((start) => (() => {{ ;

{rules}

return {{ start, step }};
}})())();

// ---- The ground, in a scope of its own ----

return ((values) => {{
"use strict";

{parts}{ground}
// ---- What this file offers ----

{offer}
return offer(sceneRules, values, ground);
}})(sceneValues);
}})();

if (typeof module === "object") module.exports = {{ start, step, groundHeight }};
)js";

constexpr std::string_view kJumpLayout =
    R"js(// A jump game from Hillhop, as one file that needs nothing else.
//
//   const s = start();   // frame 0. The piece's foot is at s.x, s.y and s.height above the tops
//   step(s, held);       // takes one frame of {millis} ms, and changes s; see s.state and s.events
//   boxes(s);            // the target first, each with its centre, corners and height
//   judge(s, x, y);      // the outcome of landing there, such as "drop" or "right"
//
// In a page these and `values` are globals, and under Node `require` returns them. Everything is
// in pixels and frames, on screen, and y points down.
{notes}
var {{ values, start, step, boxes, judge }} = (() => {{
"use strict";

// ---- The values ----

const values = {{
{values}}};

// ---- The rules ----

{rules}
{random}
return {{ values, start, step, boxes, judge }};
}})();

if (typeof module === "object") module.exports = {{ values, start, step, boxes, judge }};
)js";

/// A string of JavaScript on one line, with no markup in it. It is safe in a comment too.
std::string stringLiteral(std::string_view text) {
    std::string literal;
    for (const char letter : nlohmann::json(text).dump(-1, ' ', true))
        literal += letter == '<' ? "\\u003c" : std::string(1, letter);
    return literal;
}

/// Code in which nothing can open or close a script element. The escape for the tag's first letter
/// means the same in a string, a template, a regular expression and a name.
std::string withoutScriptTags(const std::string& code) {
    std::string escaped;
    for (std::string_view rest = code; !rest.empty(); rest.remove_prefix(1)) {
        const bool opensTag = escaped.ends_with('<') || escaped.ends_with("</");
        if (opensTag && boost::istarts_with(rest, "script", std::locale::classic())) {
            escaped += rest.front() == 's' ? "\\u0073" : "\\u0053";
        } else {
            escaped += rest.front();
        }
    }
    return escaped;
}

std::string objectLiteral(const std::vector<std::string>& fields) {
    return fields.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(fields, ", "));
}

/// A value as a script sees it in `p`. Nothing for values that may be huge, which `p` omits.
std::optional<std::string> valueLiteral(const Param& param, ParamId id, const Values& values) {
    const Value& value = values.at(id);
    if (param.isScalar()) return param.format(std::get<double>(value));
    if (const auto* formula = std::get_if<Formula>(&value)) return stringLiteral(formula->text);
    std::vector<std::string> items;
    if (const auto* numbers = std::get_if<Coefficients>(&value)) {
        for (const auto& [name, number] : *numbers)
            items.push_back(name + ": " + param.format(number));
        return objectLiteral(items);
    }
    if (const auto* named = std::get_if<NamedRows>(&value)) {
        for (const auto& [name, row] : named->rows) {
            std::vector<std::string> fields;
            fields.reserve(row.size());
            for (const Param& field : param.fields)
                fields.push_back(fmt::format(
                    "{}: {}", field.key,
                    field.format(values.number(Address::inNamedRow(id, name, fields.size())))));
            items.push_back(stringLiteral(name) + ": " + objectLiteral(fields));
        }
        return objectLiteral(items);
    }
    if (!param.isList() || (param.isLongList() && param.type == ParamType::Points))
        return std::nullopt;
    const auto& rows = std::get<Rows>(value);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::vector<std::string> fields;
        fields.reserve(param.fields.size());
        for (std::size_t i = 0; i < param.fields.size(); ++i) {
            if (rows[row][i] != kLeftOut)
                fields.push_back(fmt::format("{}: {}", param.fields[i].key,
                                             param.fields[i].format(rows[row][i])));
        }
        items.push_back("\n    " + objectLiteral(fields) + ",");
    }
    return fmt::format("[{}{}]", fmt::join(items, ""), items.empty() ? "" : "\n  ");
}

/// The start values that `isNeeded` accepts by key, with a line for each group.
std::string valueLines(const Scene& scene, const std::function<bool(std::string_view)>& isNeeded) {
    std::string lines;
    std::map<std::string_view, std::vector<std::string>> groups;
    for (const ParamId id : scene.schema().ids()) {
        const Param& param = scene.schema()[id];
        const std::optional<std::string> literal = valueLiteral(param, id, scene.start());
        if (!literal || !isNeeded(param.key)) continue;
        if (const std::size_t dot = param.key.find('.'); dot != std::string_view::npos) {
            groups[param.key.substr(0, dot)].push_back(
                fmt::format("{}: {}", param.key.substr(dot + 1), *literal));
        } else {
            lines += fmt::format("  {}: {},\n", param.key, *literal);
        }
    }
    for (const auto& [name, fields] : groups)
        lines += fmt::format("  {}: {},\n", name, objectLiteral(fields));
    return lines;
}

[[noreturn]] void refuseModel(const Scene& scene) {
    throw InputError(Text::tr("only glide, scripts and the classic jump can be written as "
                              "JavaScript; to have %1 in a game, "
                              "link the library hillhop::core (see embedding.md in the manual)")
                         .arg(scene.model()->key));
}

/// The scene's own script, or the shipped one that has the key of its model.
Script rulesOf(const Scene& scene) {
    const std::string_view model = scene.model()->key;
    if (model == "script") return scriptOf(scene);
    const auto shipped = std::ranges::find(shippedScripts(), model, &ShippedFile::key);
    if (shipped == shippedScripts().end()) refuseModel(scene);
    return {std::string(model) + ".js", std::string(shipped->text), std::nullopt};
}

std::string_view standalonePart(std::string_view key) {
    return standaloneParts()[indexOfName(key, keysOf(standaloneParts()))].text;
}

std::vector<Text> notesOnRecording(const Scene& scene) {
    std::vector<Text> notes;
    if (!scene.edits().empty() || !scene.placements().empty())
        notes.push_back(
            Text::tr("it has the values of frame 0; later edits and placements are left out"));
    if (!scene.holds().empty())
        notes.push_back(
            Text::tr("the recorded presses are left out, since the caller of step says when the "
                     "button is held"));
    return notes;
}

std::string asComments(const std::vector<Text>& notes) {
    std::string comments;
    for (const Text& note : notes) comments += "// Note: " + note.english() + ".\n";
    return comments;
}

std::string millisOf(const Scene& scene) {
    return formatSignificant(scene.start().number(scene.kind().frameMillis()), 6);
}

StandaloneScript standaloneJump(const Scene& scene) {
    if (scene.model()->key != "classic") refuseModel(scene);
    const std::vector<bool> used = scene.kind().usage(scene.start(), *scene.model());
    const auto isNeeded = [&](std::string_view key) {
        return key.starts_with("box.") ||
               (key != "model" && !key.starts_with("units.") &&
                used[static_cast<std::size_t>(scene.schema().address(key).param)]);
    };
    const std::vector<Text> notes = notesOnRecording(scene);
    return {.text = fmt::format(kJumpLayout, fmt::arg("millis", millisOf(scene)),
                                fmt::arg("notes", asComments(notes)),
                                fmt::arg("values", valueLines(scene, isNeeded)),
                                fmt::arg("rules", standalonePart("jump")),

                                fmt::arg("random", standalonePart("random"))),
            .notes = notes};
}

StandaloneScript standaloneHills(const SharedScene& scene, FrameIndex last) {
    const Script rules = rulesOf(*scene);
    // A user's script may read any value, but a shipped one needs only those that its text names.
    const bool isShipped =
        std::ranges::count(shippedScripts(), rules.text(), &ShippedFile::text) > 0;
    const auto isNeeded = [&](std::string_view key) {
        return !isShipped || key == "terrain.spacing" || key.starts_with("ball.") ||
               rules.text().find(fmt::format("p.{}", key)) != std::string::npos;
    };
    const StandaloneGround ground = standaloneGroundOf(scene, last);
    std::vector<Text> notes = notesOnRecording(*scene);
    if (ground.note) notes.insert(notes.begin(), *ground.note);
    if (!scene->start().zones(scene->schema().address("zones").param).get().empty())
        notes.push_back(Text::tr("the zones are left out, so there are no goal and hazard events"));

    std::string parts;
    for (const std::string_view key : ground.parts)
        parts += fmt::format("{}\n", standalonePart(key));
    return {.text = fmt::format(kStandaloneLayout, fmt::arg("millis", millisOf(*scene)),
                                fmt::arg("notes", asComments(notes)),
                                fmt::arg("values", valueLines(*scene, isNeeded)),
                                fmt::arg("name", stringLiteral(rules.name())),
                                fmt::arg("rules", withoutScriptTags(rules.text())),
                                fmt::arg("parts", parts), fmt::arg("ground", ground.code),
                                fmt::arg("offer", standalonePart("offer"))),
            .notes = notes};
}

}  // namespace

StandaloneScript standaloneScriptOf(const SharedScene& scene, FrameIndex last) {
    return scene->kind().ground ? standaloneHills(scene, last) : standaloneJump(*scene);
}

}  // namespace hillhop
