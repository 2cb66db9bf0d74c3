#pragma once

#include "widgets/render/language.hpp"

namespace hillhop {

enum class Appearance { Desktop, Light, Dark };

void applyWidgetStyle();
Appearance savedAppearance();
/// Gives the whole application the theme's palette, and remembers the choice.
void applyAppearance(Appearance appearance);

Language savedLanguage();
/// Applies to the widgets that are made from now on, and remembers the choice.
void applyLanguage(Language language);

}  // namespace hillhop
