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

    // It may take `p` apart, as in `const { drag } = p.glide`, so the words count one by one.
    const auto isInText = [&](std::string_view word) { return hasWord(script.text(), word); };
    if (isInText("chord") || isInText("samples")) bind.uses("terrain.spacing");
    bind.usesWhere([&](std::string_view key) {
        return !key.starts_with("terrain.") && !key.starts_with("log.") &&
               std::ranges::all_of(split(key, '.'), isInText);
    });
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
