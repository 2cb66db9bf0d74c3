#pragma once

#include <functional>
#include <memory>

#include "core/sim/script/engine.hpp"

namespace hillhop::scripting {

/// While it lives, the core can run scripts, on any thread. It costs nothing until one runs,
/// and must outlive the work of those threads.
///
/// QJSEngine needs a Qt application, so if the first script finds none, this lends it one. That
/// must happen on the main thread, as it does when a scene is read there.
class Engine final : public ScriptEngine {
public:
    Engine();
    ~Engine() override;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Qt cannot stop some calls, and so the program must end. This is told why, on another thread
    /// than the call's. Set it while no script is running.
    using LastResort = std::function<void(const Text& problem)>;
    static void setLastResort(LastResort lastResort);

    /// Call it before making a Qt application, since there can be only one.
    static void withdrawApplication();

    [[nodiscard]] std::vector<ScriptSlider> sliders(const TrustedScript& script) override;
    [[nodiscard]] SharedScriptState call(const TrustedScript& script, ScriptInstance instance,
                                         const ScriptCall& call) override;

private:
    class Overruns;

    std::unique_ptr<Overruns> overruns_;
};

}  // namespace hillhop::scripting
