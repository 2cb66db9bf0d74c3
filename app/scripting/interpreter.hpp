#pragma once

#include <QJSEngine>
#include <list>

#include "app/scripting/host.hpp"
#include "app/scripting/watchdog.hpp"
#include "core/sim/script/call.hpp"

namespace hillhop::scripting {

/// A call that the watchdog stopped.
class Overrun : public ScriptError {
public:
    using ScriptError::ScriptError;
};

/// One script in one QJSEngine, which belongs to the thread that made it. No other script shares
/// it, so none can change another's built-in objects. Its functions throw a ScriptError.
class Interpreter {
public:
    Interpreter(Script script, const Watchdog::OnRunaway& onRunaway);

    [[nodiscard]] bool runs(const Script& script) const {
        return &script.text() == &script_.text() || script.text() == script_.text();
    }
    [[nodiscard]] std::vector<ScriptSlider> sliders();
    [[nodiscard]] SharedScriptState call(ScriptInstance id, const ScriptCall& call);

private:
    /// One evaluation of the top level, with the values and state that it was last given. A model
    /// holds only plain data, so an instance can be dropped at any time, and made again on any
    /// thread.
    struct Instance {
        ScriptInstance id{};
        QJSValue functions;
        QJSValue step;
        std::shared_ptr<const Values> values{};
        SharedScriptState state{};
    };

    Instance& instance(ScriptInstance id);
    void prepare(Instance& instance, const ScriptCall& call);
    QJSValue dispatch(const Instance& instance, const ScriptCall& call);
    /// Calls `function` under the watchdog. Error messages call it `name`.
    QJSValue watched(Phrase name, const QJSValue& function, const QJSValueList& arguments = {});
    QJSValue openTopLevel();

    Script script_;
    Host host_;
    QJSEngine engine_;
    Watchdog watchdog_;
    QJSValue open_;
    QJSValue topLevel_;              ///< or its syntax error
    int firstLine_ = 1;              ///< the engine's line number for the script's first line
    std::list<Instance> instances_;  ///< most recently used first
    /// A run makes many models with the same values, and they share one `p`.
    std::shared_ptr<const Values> lastValues_;
    QJSValue lastParameters_;
};

}  // namespace hillhop::scripting
