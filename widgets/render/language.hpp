#pragma once

#include <QStringList>

namespace hillhop {

enum class Language { System, English, SimplifiedChinese };

inline constexpr auto kChineseTranslation = ":/i18n/hillhop_zh_CN";

/// Fonts for Chinese. Without one, Qt draws Han characters in their Japanese forms.
QStringList chineseFontFamilies();

/// Sets the language of what this thread paints while it lives, so that a figure can have another
/// than the window. `System` leaves the window's.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    ~LanguageScope();
    LanguageScope(const LanguageScope&) = delete;
    LanguageScope& operator=(const LanguageScope&) = delete;

    static Language current();

private:
    Language outer_;
};

/// A literal of the core, in this thread's language.
QString translation(const char* source);

}  // namespace hillhop
