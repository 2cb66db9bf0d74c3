#pragma once

#include <QJSValue>

#include "core/params/values.hpp"

namespace hillhop::scripting {

/// A script's `p`: the values as nested objects, by their keys.
QJSValue parametersFrom(const Values& values, QJSEngine& engine);

}  // namespace hillhop::scripting
