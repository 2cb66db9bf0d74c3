#include "widgets/render/language.hpp"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QTranslator>
#include <utility>

namespace hillhop {

namespace {

thread_local Language threadLanguage = Language::System;

QString lookUp(const char* context, const char* source) {
    if (threadLanguage == Language::System) return QCoreApplication::translate(context, source);
    static QTranslator chinese;
    static const bool isLoaded = chinese.load(kChineseTranslation);
    const QString found = threadLanguage == Language::SimplifiedChinese && isLoaded
                              ? chinese.translate(context, source)
                              : QString();
    return found.isEmpty() ? QString(source) : found;
}

}  // namespace

QStringList chineseFontFamilies() {
    QStringList families{"Noto Sans CJK SC", "Source Han Sans SC", "WenQuanYi Micro Hei",
                         "Microsoft YaHei", "PingFang SC"};
    families.removeIf([](const QString& family) { return !QFontDatabase::hasFamily(family); });
    return families;
}

LanguageScope::LanguageScope(Language language) : outer_(std::exchange(threadLanguage, language)) {}

LanguageScope::~LanguageScope() {
    threadLanguage = outer_;
}

Language LanguageScope::current() {
    return threadLanguage;
}

QString translation(const char* source) {
    // In some functions lupdate loses track of the namespace, and files the text without it.
    const QString found = lookUp("hillhop::Text", source);
    return found != source ? found : lookUp("Text", source);
}

}  // namespace hillhop
