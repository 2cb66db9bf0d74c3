#pragma once

namespace hillhop {

enum class Appearance { Desktop, Light, Dark };

void applyWidgetStyle();
Appearance savedAppearance();
/// Gives the whole application the theme's palette, and remembers the choice.
void applyAppearance(Appearance appearance);

}  // namespace hillhop
