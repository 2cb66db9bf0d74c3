#include "core/script/engine.hpp"

#include <atomic>

#include "core/script/trust.hpp"

namespace hillhop {
namespace {

std::atomic<ScriptEngine*>& installedEngine() {
    static std::atomic<ScriptEngine*> engine = nullptr;
    return engine;
}

ScriptInstance nextInstance() {
    static std::atomic<std::uint64_t> count = 0;
    return ScriptInstance{++count};
}

}  // namespace

void installScriptEngine(ScriptEngine* engine) {
    installedEngine() = engine;
}

void requireScriptEngine() {
    if (installedEngine() != nullptr) return;
    throw InputError("script", Text::tr("this model needs the hillhop program; the library has no "
                                        "engine for JavaScript"));
}

ScriptRunner::ScriptRunner(const Script& script)
    : engine_(installedEngine()), script_(script), instance_(nextInstance()) {
    requireScriptEngine();
    if (!isTrustedScript(script.text()))
        throw ScriptError(Text::tr("this script has not been allowed to run"));
}

Script readScript(const std::string& name, const std::string& text) {
    if (text.size() > Script::kMostBytes)
        throw InputError(name, Text::tr("the script is over 256 KiB"));
    Script unread(name, text, std::nullopt);
    if (installedEngine() == nullptr || !isTrustedScript(text)) return unread;
    try {
        return {name, text, ScriptRunner(unread).sliders()};
    } catch (const ScriptError& error) {
        throw InputError(error.placed(unread));
    }
}

}  // namespace hillhop
