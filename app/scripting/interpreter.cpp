#include "app/scripting/interpreter.hpp"

#include <algorithm>

#include "app/scripting/parameters.hpp"
#include "app/scripting/problems.hpp"

namespace hillhop::scripting {
namespace {

constexpr std::size_t kMostInstances = 32;
constexpr Phrase kTopLevel = Text::phrase("the top level");

/// The modules of runtime/, joined.
constexpr const char* kRuntime =
#include <runtime_text.inc>
    ;

QJSValue limitsIn(QJSEngine& engine) {
    return engine.toScriptValue(QVariantMap{{"place", Host::kLargestPlace},
                                            {"reach", 10'000},
                                            {"sampleReach", 1000},
                                            {"values", 10'000},
                                            {"depth", 16},
                                            {"string", 1000},
                                            {"label", 200},
                                            {"sliders", static_cast<int>(Script::kMostSliders)},
                                            {"slider", Script::kLargestValue}});
}

/// The body of a function that runs the script's top level. Its lines keep their numbers.
///
/// The `;` keeps the script out of strict mode, where Qt makes `return f()` a jump that nothing
/// interrupts.
QString wrapped(const Script& script) {
    QString text =
        "return (function () { ; " + QString::fromStdString(script.text()) + "\n;return { ";
    for (const char* name : {"parameters", "start", "step", "place"})
        text += QString("%1: typeof %1 === 'undefined' ? undefined : %1, ").arg(name);
    return text + "}; })();";
}

std::optional<double> numberIfAny(const QJSValue& value) {
    return value.isNumber() ? std::optional(value.toNumber()) : std::nullopt;
}

}  // namespace

Interpreter::Interpreter(Script script, const Watchdog::OnRunaway& onRunaway)
    : script_(std::move(script)), watchdog_(engine_, [this, onRunaway](const Text& excess) {
          onRunaway(ScriptError(Text::tr("one call took %1, and could not be stopped").arg(excess))
                        .placed(script_));
      }) {
    QJSEngine::setObjectOwnership(&host_, QJSEngine::CppOwnership);
    // Code from `evaluate` looks up every property by name. Code from `Function` caches its lookups
    // and runs about twice as fast, but has no file name. So the script's lines are numbered after
    // the runtime's, to tell the two apart.
    const QJSValue compiler = engine_.globalObject().property("Function");
    const auto compile = [&](const QString& parameters, const QString& body) {
        return compiler.call({parameters, body});
    };
    const QString runtime = QString("'use strict';\n%1\nreturn open;").arg(kRuntime);
    open_ = compile("host, limits", runtime).call({engine_.newQObject(&host_), limitsIn(engine_)});
    const QString padding(runtime.count('\n') + 1, '\n');
    firstLine_ = compile("", padding + "return new Error().lineNumber;").call().toInt();
    // A name that was never declared would otherwise be shared by every instance.
    engine_.evaluate("Object.preventExtensions(this)");

    // Only `evaluate` says where a syntax error is. It needs the watchdog, since a script that
    // closes the wrapper's braces early runs here.
    const QString body = wrapped(script_);
    watchdog_.beginCall();
    topLevel_ = engine_.evaluate("(function (console) { " + body + " })");
    std::ignore = watchdog_.endCall();
    if (!topLevel_.isError()) topLevel_ = compile("console", padding + body);
}

QJSValue Interpreter::watched(Phrase name, const QJSValue& function,
                              const QJSValueList& arguments) {
    watchdog_.beginCall();
    QJSValue result = function.call(arguments);
    if (const std::optional<Text> excess = watchdog_.endCall()) {
        engine_.collectGarbage();
        throw Overrun(Text::tr("%1 took %2, and was stopped").arg(Text(name)).arg(*excess));
    }
    if (result.isError()) throw errorFrom(result, firstLine_);
    return result;
}

QJSValue Interpreter::openTopLevel() {
    if (topLevel_.isError()) throw syntaxErrorFrom(topLevel_, script_.text());
    return watched(kTopLevel, open_, {topLevel_});
}

std::vector<ScriptSlider> Interpreter::sliders() {
    const QJSValue list = watched(kTopLevel, openTopLevel().property("sliders"));
    std::vector<ScriptSlider> sliders(list.property("length").toUInt());
    for (quint32 i = 0; i < sliders.size(); ++i) {
        const QJSValue entry = list.property(i);
        sliders[i] = {.name = entry.property("name").toString().toStdString(),
                      .value = entry.property("value").toNumber(),
                      .least = numberIfAny(entry.property("min")),
                      .most = numberIfAny(entry.property("max")),
                      .help = entry.property("help").toString().toStdString()};
    }
    return sliders;
}

Interpreter::Instance& Interpreter::instance(ScriptInstance id) {
    const auto found = std::ranges::find(instances_, id, &Instance::id);
    if (found != instances_.end()) {
        instances_.splice(instances_.begin(), instances_, found);
    } else {
        const QJSValue functions = openTopLevel();
        instances_.push_front({id, functions, functions.property("step")});
        if (instances_.size() > kMostInstances) instances_.pop_back();
    }
    return instances_.front();
}

void Interpreter::prepare(Instance& instance, const ScriptCall& call) {
    if (instance.values != call.values) {
        if (!lastValues_ || *lastValues_ != *call.values)
            lastParameters_ = parametersFrom(*call.values, engine_);
        instance.values = lastValues_ = call.values;
        watched(kTopLevel, instance.functions.property("tune"), {lastParameters_});
    }
    if (call.state && instance.state != call.state) {
        watched(kTopLevel, instance.functions.property("restore"),
                {QString::fromStdString(*call.state->layout),
                 engine_.toScriptValue(QByteArray::fromStdString(call.state->numbers))});
    }
    // An error may leave the script's state `s` half changed.
    instance.state.reset();
}

QJSValue Interpreter::dispatch(const Instance& instance, const ScriptCall& call) {
    const auto named = [&](const char* name) { return instance.functions.property(name); };
    switch (call.function) {
        case ScriptCall::Function::Start: return watched(Text::phrase("start()"), named("start"));
        case ScriptCall::Function::Place: {
            const Vec2 centre = call.placed.centre;
            const Vec2 velocity = call.placed.velocity.value_or(Vec2());
            return watched(Text::phrase("place()"), named("place"),
                           {centre.x, centre.y, velocity.x, velocity.y});
        }
        case ScriptCall::Function::Step: break;
    }
    return watched(Text::phrase("step()"), call.trace != nullptr ? named("explain") : instance.step,
                   {call.held});
}

SharedScriptState Interpreter::call(ScriptInstance id, const ScriptCall& call) {
    host_.serve(call);
    Instance& used = instance(id);
    prepare(used, call);
    used.state = host_.stateFrom(engine_.fromScriptValue<QByteArray>(dispatch(used, call)));
    return used.state;
}

}  // namespace hillhop::scripting
