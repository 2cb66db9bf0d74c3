#include "core/io/presets.hpp"

#include "core/io/scene_reader.hpp"

namespace hillhop {

Scene Preset::scene() const {
    return parseScene(presetFile(key));
}

std::span<const Preset> presets() {
    static const std::vector<Preset> all{
        {"method", Text::tr("The method"),
         Text::tr(
             "A large ball on coarse samples, slowed down so that A, B, D and the push are plain."),
         0.25},
        {"original", Text::tr("The original demo"),
         Text::tr("The classic rules as they were, jolt at the wrap and all.")},
        {"lost-ball", Text::tr("The ball that classic loses"),
         Text::tr("Small and fast, it steps over the samples and falls through the ground."), 0.25},
        {"close-up", Text::tr("One correction, close up"),
         Text::tr("A hard landing at 1/16 speed. Step through it by phase with Shift+→."), 0.0625},
    };
    return all;
}

const Preset* findPreset(std::string_view key) {
    const auto found = std::ranges::find(presets(), key, &Preset::key);
    return found == presets().end() ? nullptr : &*found;
}

}  // namespace hillhop
