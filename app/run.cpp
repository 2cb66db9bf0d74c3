#include "app/flag_values.hpp"
#include "app/log_file.hpp"
#include "app/output.hpp"
#include "app/scene_flags.hpp"
#include "core/analysis/report.hpp"
#include "core/io/tables/run_tables.hpp"

namespace hillhop::app {

void execute(const RunCommand& command) {
    const FrameIndex every = readWhole("--every", command.every, {1, kLastFrame});
    const TableFormat format =
        command.format.value_or(command.summary ? TableFormat::JsonLines : TableFormat::Csv);
    const std::optional<Pilot> pilot = readPilot(command.scene);
    const SharedScene given = sceneFromArguments(command.scene).scene;
    const FrameIndex last = readLastFrame(command.frames, *given, 300);
    const SharedScene scene =
        playedBy(pilot, given, command.events || command.faults ? last + kEventDelay : last);
    noteUnread(command.scene.settings, {scene});
    if (const std::optional<Text> warning = replayWarning(scene, last)) note(warning->english());
    const SceneArguments& flags = command.scene;
    if (!flags.log &&
        (flags.logYUp || flags.logScale || flags.logColumns || flags.logTime || flags.logRate))
        noteNoEffect("a --log-… flag", "there is no --log");
    const UnitSystem system = command.units.value_or(UnitSystem::Pixels);
    if (command.summary) {
        writeSummary(scene, last, format, print, system);
    } else if (command.events) {
        writeEvents(scene, last, format, print, system);
    } else if (command.faults) {
        writeFaults(scene, last, format, print, system);
    } else {
        writeFrames(scene, last, every, format, print, system);
    }
}

}  // namespace hillhop::app
