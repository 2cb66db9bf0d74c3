#include "app/scene_flags.hpp"

#include "app/flag_values.hpp"
#include "app/log_file.hpp"
#include "app/output.hpp"
#include "app/terrain_file.hpp"
#include "core/analysis/report.hpp"
#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/io/scenes/given.hpp"
#include "core/io/scenes/presets.hpp"
#include "core/io/scenes/scene_scripts.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/scenes/settings.hpp"

namespace hillhop::app {
namespace {

/// The scene with `--allow-script` and `--script` applied.
ViewedScene withScriptFlags(ViewedScene viewed, const SceneArguments& arguments) {
    if (arguments.script) {
        const Script script = openScript(*arguments.script);
        Scene scene = *viewed.scene;
        within("--script", [&] { useScript(scene, script); });
        viewed.scene = std::make_shared<const Scene>(std::move(scene));
    }
    return arguments.allowScript ? withScriptsTrusted(std::move(viewed)) : viewed;
}

/// Throws an InputError if the scene or a pinned ghost carries a script that may not run.
ViewedScene requireTrust(ViewedScene viewed, const SceneArguments& arguments) {
    // --set may have added another script.
    if (arguments.allowScript) return withScriptsTrusted(std::move(viewed));
    const std::vector<Script> scripts = untrustedScripts(viewed);
    if (scripts.empty()) return viewed;
    throw InputError(
        arguments.name,
        Text::verbatim("this scene carries the script " + excerpt(scripts.front().name()) +
                       ", which runs only with --allow-script; the window shows it"));
}

void applySetFlags(Scene& scene, const SceneArguments& arguments) {
    within("--set", [&] { applySettings(scene, arguments.settings); });
}

LogFindings useLogFile(ViewedScene& viewed, const SceneArguments& arguments) {
    const std::string& file = arguments.log.value();
    const LogTable table = readLogFile(file, arguments, *viewed.scene, viewed.given);
    const LogFloor floor = usualFloorOf(table, LogSource().choicesFor(*viewed.scene, viewed.given));
    viewed.scene = std::make_shared<const Scene>(withEmptyLog(*viewed.scene));
    LogFindings findings = studyLogFile(file, table, floor, arguments, viewed);
    Scene scene = *viewed.scene;
    findings.applyTo(scene);
    playLog(scene, table.log);
    // --set overrides the start that the log gives the other models, but not the choice of model.
    const Address model = scene.kind().model();
    const double player = scene.start().number(model);
    applySetFlags(scene, arguments);
    scene.change(model, player);
    viewed.scene = std::make_shared<const Scene>(std::move(scene));
    return findings;
}

}  // namespace

AmendedScene openAmended(const SceneArguments& arguments) {
    const AmendedScene opened = amended(openScene(arguments.name), arguments);
    return {requireTrust(opened.viewed(), arguments), opened.findings};
}

ViewedScene sceneFromArguments(const SceneArguments& arguments) {
    const AmendedScene opened = openAmended(arguments);
    noteFindings(opened);
    noteRemarks(opened.scene, arguments);
    return opened.viewed();
}

void noteFindings(const AmendedScene& opened) {
    if (const Text summary = opened.findings.value_or(LogFindings()).summary(); !summary.empty())
        note(summary.english());
}

void noteRemarks(const SharedScene& scene, const SceneArguments& arguments,
                 std::vector<std::string> alsoGiven) {
    // An unchanged preset is deliberate, so it gets no remarks.
    const Preset* preset = findPreset(arguments.name);
    if (preset != nullptr && scene->start() == preset->scene().start()) return;
    alsoGiven.insert(alsoGiven.end(), arguments.settings.begin(), arguments.settings.end());
    for (const Remark& remark : remarksOn(scene)) {
        const auto gives = [&](std::string_view text) {
            return text.substr(0, text.find('=')) == remark.key;
        };
        if (std::ranges::none_of(alsoGiven, gives)) note(remark.text.english());
    }
}

void refuseToReplace(const std::string& output, const SceneArguments& arguments,
                     std::vector<std::string> others, bool holdsScene) {
    for (const auto& file : {arguments.terrain, arguments.log, arguments.script}) {
        if (file) others.push_back(*file);
    }
    if (!holdsScene && !isBuiltIn(arguments.name)) others.push_back(arguments.name);
    for (const std::string& input : others) {
        std::error_code missing;
        if (std::filesystem::equivalent(input, output, missing))
            throw InputError(output, Text::verbatim("this would replace the input " + input +
                                                    "; give -o another name"));
    }
}

void addHoldFlags(Scene& scene, const SceneArguments& arguments) {
    for (const std::string& hold : arguments.holds) {
        const auto [from, to] = readFrameRange("--hold", hold);
        scene.addHold({from, to});
    }
}

AmendedScene amended(ViewedScene viewed, const SceneArguments& arguments) {
    viewed = withScriptFlags(std::move(viewed), arguments);
    Scene scene = *viewed.scene;
    (arguments.terrain ? useTerrainFile : applySetFlags)(scene, arguments);
    viewed.given.merge(givenBy(arguments.settings, scene.schema()));
    if (arguments.terrain) viewed.given.insert(scene.schema().address("terrain.kind").param);
    std::optional<LogFindings> findings;
    if (arguments.log) {
        viewed.scene = std::make_shared<const Scene>(std::move(scene));
        findings = useLogFile(viewed, arguments);
        scene = *viewed.scene;
    }
    addHoldFlags(scene, arguments);
    scene.validate();

    viewed.scene = std::make_shared<const Scene>(std::move(scene));
    return {std::move(viewed), std::move(findings)};
}

void noteUnread(const std::vector<std::string>& settings, const Lanes& runs) {
    const SceneKind& kind = runs.front().scene->kind();
    for (const ParamId id : kind.schema.ids()) {
        const std::string_view key = kind.schema[id].key;
        const auto sets = [&](std::string_view text) {
            return text.starts_with(key) && text.find_first_of(".=", key.size()) == key.size();
        };
        const auto reads = [&](const FrameSource& run) -> bool {
            return kind.usage(run.scene->start(), *run.model)[static_cast<std::size_t>(id)];
        };
        if (std::ranges::any_of(settings, sets) && std::ranges::none_of(runs, reads))
            noteNoEffect(key, "the model, or the kind of terrain or box, does not use it");
    }
}

}  // namespace hillhop::app
