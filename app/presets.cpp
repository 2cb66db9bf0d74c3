#include "core/io/scenes/presets.hpp"

#include "app/commands.hpp"
#include "app/output.hpp"

namespace hillhop::app {

void execute(const PresetsCommand& /*command*/) {
    std::vector<std::vector<std::string>> rows;
    for (const Preset& preset : presets()) {
        rows.push_back({std::string(preset.key), std::string(preset.scene().kind().key),
                        preset.title.english() + ". " + preset.about.english()});
    }
    printAligned(rows);
}

}  // namespace hillhop::app
