#include "app/scripts.hpp"

#include "core/io/scene_scripts.hpp"
#include "core/text/errors.hpp"
#include "core/text/words.hpp"

namespace hillhop::app {

ViewedScene withScriptFlags(ViewedScene viewed, const SceneArguments& arguments) {
    if (arguments.script) {
        const Script script = openScript(*arguments.script);
        Scene scene = *viewed.scene;
        within("--script", [&] { useScript(scene, script); });
        viewed.scene = std::make_shared<const Scene>(std::move(scene));
    }
    return arguments.allowScript ? withScriptsTrusted(std::move(viewed)) : viewed;
}

ViewedScene requireTrust(ViewedScene viewed, const SceneArguments& arguments) {
    // --set may have brought one more.
    if (arguments.allowScript) return withScriptsTrusted(std::move(viewed));
    const std::vector<Script> scripts = untrustedScripts(viewed);
    if (scripts.empty()) return viewed;
    throw InputError(
        arguments.name,
        Text::verbatim("this scene carries the script " + excerpt(scripts.front().name()) +
                       ", which runs only with --allow-script; the window shows it"));
}

}  // namespace hillhop::app
