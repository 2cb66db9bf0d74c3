#pragma once

namespace hillhop {

enum class Language { System, English, SimplifiedChinese };

Language savedLanguage();
/// Applies to the widgets that are made from now on, and remembers the choice.
void applyLanguage(Language language);

}  // namespace hillhop
