#include "app/flag_values.hpp"
#include "app/output.hpp"
#include "app/scene_flags.hpp"
#include "core/analysis/pilot.hpp"

namespace hillhop::app {

void execute(const SkillCommand& command) {
    const FrameIndex last = readPilotedFrame("--frames", command.frames);
    const Pilot human = readHuman(command.scene);
    const SharedScene scene = sceneFromArguments(command.scene).scene;
    noteUnread(command.scene.settings, {scene});
    const SkillReport skill = measureSkill(*scene, human, last);
    for (const Text& remark : skill.notes) note(remark.english());
    TableWriter(scene->kind().game.skillFields, TableFormat::JsonLines, print).write(skill.cells);
}

}  // namespace hillhop::app
