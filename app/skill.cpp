#include <fmt/format.h>

#include "app/flag_values.hpp"
#include "app/output.hpp"
#include "app/scene_flags.hpp"
#include "core/analysis/pilot.hpp"
#include "core/base/numbers.hpp"

namespace hillhop::app {

void execute(const SkillCommand& command) {
    const FrameIndex last = readPilotedFrame("--frames", command.frames);
    const Pilot human = readHuman(command.scene);
    const SharedScene scene = sceneFromArguments(command.scene).scene;
    noteUnread(command.scene.settings, {scene});
    const SkillReport skill = measureSkill(*scene, human, last);
    for (const Text& remark : skill.notes) note(remark.english());
    std::string row;
    TableWriter(scene->kind().game.skillFields, TableFormat::JsonLines, [&](std::string_view text) {
        row += text;
    }).write(skill.cells);
    if (!skill.jumps.empty()) {
        std::vector<std::string> jumps;
        jumps.reserve(skill.jumps.size());
        for (const JumpOdds& odds : skill.jumps)
            jumps.push_back(fmt::format(R"({{"gap":{},"window_ms":{},"chance":{}}})",
                                        formatExact(odds.gap), formatExact(odds.windowMillis),
                                        formatExact(odds.chance)));
        row.insert(row.rfind('}'), fmt::format(R"(,"jumps":[{}])", fmt::join(jumps, ",")));
    }
    print(row);
}

}  // namespace hillhop::app
