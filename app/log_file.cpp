#include "app/log_file.hpp"

#include "app/flag_values.hpp"
#include "app/output.hpp"
#include "core/analysis/retime.hpp"
#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/io/misfit.hpp"
#include "core/io/scenes/settings.hpp"

namespace hillhop::app {
namespace {

std::vector<std::string> readLogColumns(std::string_view text) {
    std::vector<std::string> names;
    for (const std::string_view name : split(text, ',')) names.emplace_back(trimmed(name));
    if (names.size() == 3 || names.size() == 5 || names.size() == 6) return names;
    throw InputError("--log-columns", misfit(text, Text::verbatim("T,X,Y[,VX,VY[,HELD]]")));
}

Ghost ghostNamed(const std::string& name, const SceneArguments& arguments,
                 const ViewedScene& viewed) {
    const Scene& scene = *viewed.scene;
    const SceneKind& kind = scene.kind();
    const bool isModel = std::ranges::count(keysOf(kind.models), name) > 0;
    // A bare word that is no file is more likely a misspelt model.
    std::error_code unknown;
    const bool isFile =
        name.find_first_of("./") != name.npos || std::filesystem::exists(name, unknown);
    if (isModel || !isFile) return {kind.modelNamed(name)};
    // A ghost goes frame for frame beside the main run.
    GivenParams given = viewed.given;
    given.insert(kind.frameMillis().param);
    const LogTable table = readLogFile(name, arguments, scene, given);
    if (const std::optional<Text> hint = hintAtPlacing(table, scene))
        note(name + ": " + hint->english());
    return ghostOf(table.log, kind);
}

}  // namespace

LogSource logSourceOf(const std::string& file, const SceneArguments& arguments) {
    LogChoices choices;
    if (arguments.logYUp) choices.yUp = true;
    if (arguments.logScale)
        choices.scale = readNumber("--log-scale", *arguments.logScale, TableAxes::kScales);
    if (arguments.logColumns) choices.columns = readLogColumns(*arguments.logColumns);
    if (arguments.logRate)
        choices.rate = readNumber("--log-rate", *arguments.logRate, LogChoices::kRates);
    choices.timeUnit = arguments.logTime;
    return {file, choices};
}

LogTable readLogFile(const std::string& file, const SceneArguments& arguments, const Scene& scene,
                     const GivenParams& given) {
    if (!takesLogs(scene.kind()))
        throw InputError(file, Text::tr("this kind of scene cannot play a log"));
    LogTable table = loadLogTable(file, logSourceOf(file, arguments).choicesFor(scene, given));
    for (const Text& remark : table.notes) note(file + ": " + remark.english());
    return table;
}

LogFindings studyLogFile(const std::string& file, const LogTable& table, LogFloor floor,
                         const SceneArguments& arguments, ViewedScene& viewed) {
    viewed = within(file, [&] { return retimed(viewed, table.frameMillis); });
    Scene scene = *viewed.scene;
    applySettings(scene, arguments.settings);
    LogFindings findings = studyLog(table, floor, viewed.given, scene);
    for (const Text& doubt : findings.doubts) note(file + ": " + doubt.english());
    viewed.scene = std::make_shared<const Scene>(std::move(scene));
    return findings;
}

void addNamedGhosts(ViewedScene& viewed, const std::vector<std::string>& names,
                    const SceneArguments& arguments) {
    std::vector<Ghost>& ghosts = viewed.view.ghosts;
    within("--ghost", [&] {
        for (const std::string& name : names) {
            const Ghost ghost = ghostNamed(name, arguments, viewed);
            if (std::optional<Text> objection = ghost.objection(*viewed.scene))
                throw InputError(std::move(*objection));
            if (std::ranges::count(ghosts, ghost) == 0) ghosts.push_back(ghost);
            if (ghosts.size() > kMostGhosts)
                throw InputError(Text::verbatim("there can be at most 8 ghosts"));
        }
    });
}

FrameIndex readLastFrame(const std::optional<std::string>& frames, const Scene& scene,
                         FrameIndex usual) {
    if (frames) return std::min(readFrame("--frames", *frames), scene.lastFrame());
    return scene.model()->playsLog() ? scene.lastFrame() : usual;
}

}  // namespace hillhop::app
