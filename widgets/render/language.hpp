#pragma once

#include <QStringList>

namespace hillhop {

enum class Language { System, English, SimplifiedChinese };

inline constexpr auto kChineseTranslation = ":/i18n/hillhop_zh_CN";

/// Fonts for Chinese. Without one, Qt draws Han characters in their Japanese forms.
QStringList chineseFontFamilies();

/// Sets this thread's language for a scope, so that a figure's language can differ from the
/// window's. `System` keeps the window's language.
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

/// Translates a string literal of the core library into this thread's language.
QString translation(const char* source);

}  // namespace hillhop
