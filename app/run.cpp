#include "app/arguments.hpp"
#include "app/output.hpp"
#include "core/io/run_tables.hpp"

namespace hillhop::app {

void execute(const RunCommand& command) {
    const FrameIndex last = readFrame("--frames", command.frames);
    const FrameIndex every = readWhole("--every", command.every, {1, kLastFrame});
    const std::string formatName = command.format.value_or(command.summary ? "json" : "csv");
    const auto format = static_cast<TableFormat>(readName("--format", formatName, {"csv", "json"}));
    const SharedScene scene = readStaging(command.scene).scene;
    noteUnread(command.scene.settings, {scene});
    if (command.summary) {
        writeSummary(scene, last, format, print);
    } else if (command.events) {
        writeEvents(scene, last, format, print);
    } else {
        writeFrames(scene, last, every, format, print);
    }
}

}  // namespace hillhop::app
