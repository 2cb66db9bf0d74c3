#include "core/hills/models/script/script.hpp"

#include "core/hills/drawing/scenery.hpp"
#include "core/hills/models/script/explainer.hpp"
#include "core/hills/models/script/mentions.hpp"
#include "core/hills/models/script/script_model.hpp"

namespace hillhop::hills {
namespace scripted {
namespace {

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

    const Mentions mentions(script.text());
    if (mentions.has("chord") || mentions.has("samples")) bind.uses("terrain.spacing");
    bind.usesWhere([&](std::string_view key) {
        return !key.starts_with("terrain.") && mentions.mayRead(key);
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
