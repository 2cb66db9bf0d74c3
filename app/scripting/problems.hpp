#pragma once

#include <QJSValue>

#include "core/sim/script/call.hpp"

namespace hillhop::scripting {

/// What the engine, the script or the runtime threw, with the script's line if there is one.
/// In its stack, lines before `firstLine` are those of the runtime.
ScriptError errorFrom(const QJSValue& thrown, int firstLine);

/// What the engine threw on compiling the script `text`.
ScriptError syntaxErrorFrom(const QJSValue& thrown, std::string_view text);

}  // namespace hillhop::scripting
