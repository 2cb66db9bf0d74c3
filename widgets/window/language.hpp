#pragma once

#include "widgets/render/language.hpp"

namespace hillhop {

Language savedLanguage();
/// Applies to the widgets that are made from now on, and remembers the choice.
void applyLanguage(Language language);

}  // namespace hillhop
