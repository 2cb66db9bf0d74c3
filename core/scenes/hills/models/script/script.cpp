#include "core/scenes/hills/models/script/script.hpp"

#include <algorithm>
#include <cctype>

#include "core/scenes/hills/energy_view.hpp"
#include "core/scenes/hills/models/script/explainer.hpp"
#include "core/scenes/hills/models/script/script_model.hpp"
#include "core/text/words.hpp"

namespace hillhop::hills {
namespace scripted {
namespace {

bool hasWord(std::string_view text, std::string_view word) {
    const auto isLetterAt = [text](std::size_t place) {
        return place < text.size() &&
               (std::isalnum(static_cast<unsigned char>(text[place])) != 0 || text[place] == '_');
    };
    for (std::size_t at = text.find(word); at != text.npos; at = text.find(word, at + 1)) {
        if (!isLetterAt(at - 1) && !isLetterAt(at + word.size())) return true;
    }
    return false;
}

/// Whether a script seems to read a parameter, as `p.glide.drag` or by taking `p` apart.
bool mayRead(std::string_view text, std::string_view key) {
    const std::vector<std::string_view> words = split(key, '.');
    if (words.front() == "terrain" || words.front() == "log") return false;
    const auto has = [text](const std::string& part) { return text.find(part) != text.npos; };
    return std::ranges::all_of(words, [text](auto word) { return hasWord(text, word); }) &&
           (has(std::string(".").append(words.front())) || has("} =") || has("}=") || has("})"));
}

void describeScript(Binder& bind) {
    Script script;
    Coefficients numbers;
    bind.group(Text::tr("Script"));
    bind.script(script,
                {.key = kScriptKey,
                 .label = Text::tr("Script"),
                 .help = Text::tr("The JavaScript that the model script runs."),
                 .isMain = true},
                numbers,
                {.key = "script",
                 .label = Text::tr("Script"),
                 .help = Text::tr("A number that the script declares in its parameters."),
                 .valid = {-Script::kLargestValue, Script::kLargestValue},
                 .isMain = true});

    const std::string& text = script.text();
    if (hasWord(text, "chord") || hasWord(text, "samples")) bind.uses("terrain.spacing");
    bind.usesWhere([&](std::string_view key) { return mayRead(text, key); });
}

std::optional<Text> lackOfScript(const Values& values) {
    const std::optional<ParamId> id = values.find(kScriptKey);
    if (id && !values.script(*id).empty()) return std::nullopt;
    return Text::tr("the scene has no script; --script or File ▸ Open a Script gives it one");
}

}  // namespace
}  // namespace scripted

ModelSpec scriptSpec() {
    return {
        .key = "script",
        .label = Text::tr("Script"),
        .help = Text::tr("Your own step, in JavaScript."),
        .start = startModel<scripted::ScriptModel>,
        .describe = scripted::describeScript,
        .overlays = {&scripted::kMarksOverlay, &kVelocityOverlay, &kEnergyOverlay, &kGridOverlay},
        .require = requireScriptEngine,
        .objection = scripted::lackOfScript,
        .isBroughtByUser = true};
}

}  // namespace hillhop::hills
