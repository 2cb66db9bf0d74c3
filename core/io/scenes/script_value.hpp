#pragma once

#include <string>

#include "core/io/json.hpp"
#include "core/params/script.hpp"

namespace hillhop {

// A script in a scene file: the key of a shipped one, `{ "name": …, "lines": […] }`, or null.

/// Throws an InputError. It runs the script's top level only if that is trusted.
Script readScriptValue(const Json& json);
/// The script as JSON, indented for an object that is nested `depth` deep.
std::string formatScriptValue(const Script& script, std::size_t depth);

}  // namespace hillhop
