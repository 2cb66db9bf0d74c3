#pragma once

#include <functional>
#include <memory>

#include "core/sim/script/engine.hpp"

namespace hillhop::scripting {

/// Lets the core run scripts, on any thread, for as long as this object lives. It costs nothing
/// until a script runs, and must outlive the work of those threads.
///
/// QJSEngine needs a Qt application, so the first script creates one if there is none. That must
/// happen on the main thread, as it does when a scene is read there.
class Engine final : public ScriptEngine {
public:
    Engine();
    ~Engine() override;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// The handler for a call that Qt cannot interrupt, after which the program must end. It is
    /// given the reason, on the watchdog's thread. Set it while no script is running.
    using LastResort = std::function<void(const Text& problem)>;
    static void setLastResort(LastResort lastResort);

    /// Destroys the Qt application that was created for scripts. Call it before making another,
    /// since there can be only one.
    static void withdrawApplication();

    [[nodiscard]] std::vector<ScriptSlider> sliders(const TrustedScript& script) override;
    [[nodiscard]] SharedScriptState call(const TrustedScript& script, ScriptInstance instance,
                                         const ScriptCall& call) override;

private:
    class Overruns;

    std::unique_ptr<Overruns> overruns_;
};

}  // namespace hillhop::scripting
