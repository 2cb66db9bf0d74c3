#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/params/script.hpp"
#include "core/sim/script/call.hpp"

namespace hillhop {

// Trust decides which scripts may run. It goes by a script's text, and lasts until the program
// ends.

/// True for a shipped script, and for one that was given to `trustScript`.
bool isTrustedScript(std::string_view text);
void trustScript(std::string_view text);

/// A script that may run. Only `ScriptRunner` makes one, so an engine can be given no other.
class TrustedScript {
public:
    [[nodiscard]] const Script& script() const { return script_; }

private:
    friend class ScriptRunner;

    explicit TrustedScript(Script script) : script_(std::move(script)) {}

    Script script_;
};

/// Runs JavaScript, from any thread. The core has none of its own; a program installs one.
/// Both functions throw a ScriptError.
class ScriptEngine {
public:
    virtual ~ScriptEngine() = default;

    /// Runs the top level, checks what it declares, and returns its `parameters`.
    [[nodiscard]] virtual std::vector<ScriptSlider> sliders(const TrustedScript& script) = 0;
    [[nodiscard]] virtual SharedScriptState call(const TrustedScript& script,
                                                 ScriptInstance instance,
                                                 const ScriptCall& call) = 0;
};

/// Null uninstalls the engine. The engine must outlive every run.
void installScriptEngine(ScriptEngine* engine);
/// Throws an InputError if no engine is installed.
void requireScriptEngine();

/// The one way to run a script. Each runner has its own set of the script's globals.
class ScriptRunner {
public:
    /// Throws a ScriptError if the script is not trusted, and an InputError if there is no engine.
    explicit ScriptRunner(const Script& script);

    [[nodiscard]] std::vector<ScriptSlider> sliders() const { return engine_->sliders(script_); }
    [[nodiscard]] SharedScriptState call(const ScriptCall& call) const {
        return engine_->call(script_, instance_, call);
    }

private:
    ScriptEngine* engine_;
    TrustedScript script_;
    ScriptInstance instance_;
};

/// A script, with its sliders if it is trusted and there is an engine. Throws an InputError that
/// names the file and line.
Script readScript(const std::string& name, const std::string& text);

}  // namespace hillhop
