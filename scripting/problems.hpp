#pragma once

#include <QJSValue>

#include "core/script/call.hpp"

namespace hillhop::scripting {

/// What the engine, the script or runtime.js threw, with the script's line if there is one.
/// In its stack, lines before `firstLine` are those of runtime.js.
ScriptError errorFrom(const QJSValue& thrown, int firstLine);

}  // namespace hillhop::scripting
