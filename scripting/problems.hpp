#pragma once

#include <QJSValue>

#include "core/script/call.hpp"

namespace hillhop::scripting {

/// The name that a script is evaluated under, by which its lines are found in a stack.
inline constexpr const char* kScriptUrl = "hillhop-script";

/// What the engine, the script or runtime.js threw, with the script's line if there is one.
ScriptError errorFrom(const QJSValue& thrown);

}  // namespace hillhop::scripting
