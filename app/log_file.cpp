#include "app/log_file.hpp"

#include "app/flag_values.hpp"
#include "app/output.hpp"
#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/io/misfit.hpp"
#include "core/io/tables/log_table.hpp"

namespace hillhop::app {
namespace {

std::vector<std::string> readLogColumns(std::string_view text) {
    std::vector<std::string> names;
    for (const std::string_view name : split(text, ',')) names.emplace_back(trimmed(name));
    if (names.size() == 3 || names.size() == 5 || names.size() == 6) return names;
    throw InputError("--log-columns", misfit(text, Text::verbatim("T,X,Y[,VX,VY[,HELD]]")));
}

Ghost ghostNamed(const std::string& name, const SceneArguments& arguments, const Scene& scene) {
    const SceneKind& kind = scene.kind();
    const bool isModel = std::ranges::count(keysOf(kind.models), name) > 0;
    // A bare word that is no file is more likely a misspelt model.
    std::error_code unknown;
    const bool isFile =
        name.find_first_of("./") != name.npos || std::filesystem::exists(name, unknown);
    if (isModel || !isFile) return {kind.modelNamed(name)};
    return ghostOf(readLogFile(name, arguments, scene).log, kind);
}

}  // namespace

LogTable readLogFile(const std::string& file, const SceneArguments& arguments, const Scene& scene) {
    if (!takesLogs(scene.kind()))
        throw InputError(file, Text::tr("this kind of scene cannot play a log"));
    LogChoices choices{
        .axes = {arguments.logYUp,
                 readNumber("--log-scale", arguments.logScale.value_or("1"), TableAxes::kScales)},
        .frameMillis = scene.start().number(scene.kind().frameMillis())};
    if (arguments.logColumns) choices.columns = readLogColumns(*arguments.logColumns);
    LogTable table = loadLogTable(file, choices);
    for (const Text& remark : table.notes) note(file + ": " + remark.english());
    if (const std::optional<Text> hint = hintAtPlacing(table.log, scene, arguments.logYUp))
        note(file + ": " + hint->english());
    // Rows that fall between frames are lost, and so is anything that lasts only one row.
    if (table.ownFrameMillis && *table.ownFrameMillis < choices.frameMillis) {
        note(file + ": its rows are closer than the scene's frames; --set frame_ms=" +
             formatSignificant(*table.ownFrameMillis, 8) + " gives each row a frame");
    }
    return table;
}

void addNamedGhosts(ViewedScene& viewed, const std::vector<std::string>& names,
                    const SceneArguments& arguments) {
    std::vector<Ghost>& ghosts = viewed.view.ghosts;
    within("--ghost", [&] {
        for (const std::string& name : names) {
            const Ghost ghost = ghostNamed(name, arguments, *viewed.scene);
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
