#include "app/output.hpp"
#include "app/pilot_flags.hpp"
#include "app/scene_flags.hpp"
#include "core/analysis/pilot.hpp"

namespace hillhop::app {

void execute(const SkillCommand& command) {
    const FrameIndex last = readPilotedFrame("--frames", command.frames);
    const Pilot human = readHuman(command.scene);
    const SharedScene scene = sceneFromArguments(command.scene).scene;
    noteUnread(command.scene.settings, {scene});
    TableWriter(scene->kind().game.skillFields, TableFormat::JsonLines, print)
        .write(measureSkill(*scene, human, last));
}

}  // namespace hillhop::app
