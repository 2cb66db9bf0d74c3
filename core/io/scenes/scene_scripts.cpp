#include "core/io/scenes/scene_scripts.hpp"

#include <algorithm>
#include <filesystem>

#include <utf8.h>

#include "core/base/words.hpp"
#include "core/io/text_file.hpp"
#include "core/sim/script/engine.hpp"

namespace hillhop {
namespace {

/// The scene with the sliders of its script, which are unknown until the script is trusted.
SharedScene withSlidersRead(const SharedScene& scene) {
    const Script script = scriptOf(*scene);
    if (script.knowsSliders()) return scene;
    Values values = scene->start();
    values.setScript(values.address(kScriptKey).param, readScript(script.name(), script.text()));
    Scene read = *scene;
    read.setStart(std::move(values));
    read.validate();
    return std::make_shared<const Scene>(std::move(read));
}

}  // namespace

Script scriptOf(const Scene& scene) {
    const std::optional<ParamId> id = scene.start().find(kScriptKey);
    return id ? scene.start().script(*id) : Script();
}

Address scriptAddress(const Scene& scene, const std::string& name) {
    return {coefficientsOf(scene.schema().address(kScriptKey).param), {}, name};
}

Script openScript(const std::string& path) {
    // A scene is saved as UTF-8, and an older encoding can only be in a comment or a string.
    const std::string text =
        utf8::replace_invalid(within(path, [&] { return decodeText(readFile(pathNamed(path))); }));
    if (text.size() <= Script::kMostBytes) trustScript(text);
    return readScript(utf8::replace_invalid(pathName(pathNamed(path).filename())), text);
}

void useScript(Scene& scene, const Script& script) {
    const std::optional<ParamId> id = scene.start().find(kScriptKey);
    if (!id) throw InputError(Text::tr("this kind of scene takes no script"));
    Values values = scene.start();
    values.setScript(*id, script);
    const auto isKnown = [&](const Address& address) {
        return address.param != coefficientsOf(*id) || script.slider(address.name) != nullptr;
    };
    const auto inRange = [&](const Address& address, double value) {
        return scene.schema().describe(address, values).valid.clamp(value);
    };
    for (const ScriptSlider& slider : script.sliders()) {
        const Address address = scriptAddress(scene, slider.name);
        values.set(address, inRange(address, values.number(address)));
    }
    std::vector<Edit> edits = scene.edits();
    std::erase_if(edits, [&](const Edit& edit) { return !isKnown(edit.address); });
    for (Edit& edit : edits) edit.value = inRange(edit.address, edit.value);

    const std::size_t model = indexOfName("script", keysOf(scene.kind().models));
    values.set(scene.kind().model(), static_cast<double>(model));
    scene.setStart(std::move(values));
    scene.setEdits(std::move(edits));
}

std::vector<Script> untrustedScripts(const ViewedScene& viewed) {
    std::vector<Script> found;
    const auto note = [&](const Scene& scene) {
        const Script script = scriptOf(scene);
        const bool isNew = std::ranges::count(found, script.text(), &Script::text) == 0;
        if (!script.empty() && isNew && !isTrustedScript(script.text())) found.push_back(script);
    };
    note(*viewed.scene);
    for (const Ghost& ghost : viewed.view.ghosts) {
        if (ghost.pinned) note(*ghost.pinned);
    }
    return found;
}

ViewedScene withScriptsTrusted(ViewedScene viewed) {
    for (const Script& script : untrustedScripts(viewed)) trustScript(script.text());
    viewed.scene = withSlidersRead(viewed.scene);
    for (Ghost& ghost : viewed.view.ghosts) {
        if (ghost.pinned) ghost.pinned = withSlidersRead(ghost.pinned);
    }
    return viewed;
}

}  // namespace hillhop
