#pragma once

#include "core/params/values.hpp"

namespace hillhop::hills {

/// After a switch of `terrain.formula_units`, rewrites the formula so that the ground stays where
/// it was. Switching back gives the first text again. Throws an InputError if it grows too long.
void restateFormula(Values& values);

}  // namespace hillhop::hills
