#include "core/io/scene_source.hpp"

#include "core/io/presets.hpp"
#include "core/io/text_file.hpp"
#include "core/io/viewed_scene_file.hpp"
#include "core/scenes/catalog.hpp"
#include "core/text/errors.hpp"
#include "core/text/words.hpp"

namespace hillhop {
namespace {

std::vector<std::string_view> builtInNames() {
    std::vector<std::string_view> names = keysOf(sceneKinds());
    for (const Preset& preset : presets()) names.push_back(preset.key);
    return names;
}

}  // namespace

ViewedScene loadScene(const std::filesystem::path& path) {
    return within(pathName(path), [&] { return parseViewedScene(readFile(path)); });
}

bool isBuiltIn(std::string_view name) {
    return std::ranges::count(builtInNames(), name) > 0;
}

ViewedScene openScene(const std::string& name) {
    if (const Preset* preset = findPreset(name)) return preset->viewed();
    if (isBuiltIn(name)) return ViewedScene(std::make_shared<const Scene>(sceneKindNamed(name)));
    std::error_code unknown;
    if (name.find_first_of("./") == name.npos &&
        !std::filesystem::exists(pathNamed(name), unknown)) {
        throw InputError(
            excerpt(name),
            Text::tr("no such file, scene or preset; %1").arg(suggestion(name, builtInNames())));
    }
    return loadScene(pathNamed(name));
}

}  // namespace hillhop
