#include "widgets/window/language.hpp"

#include <QApplication>
#include <QCoreApplication>
#include <QFontInfo>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace hillhop {
namespace {

constexpr auto kLanguageSetting = "window/language";

bool systemIsChinese() {
    const QLocale preferred(QLocale::system().uiLanguages().value(0));
    return preferred.language() == QLocale::Chinese &&
           preferred.script() == QLocale::SimplifiedHanScript;
}

void preferChineseGlyphs(bool prefer) {
    QFont font = QApplication::font();
    static const QString latin = QFontInfo(font).family();
    font.setFamilies(QStringList{latin} + (prefer ? chineseFontFamilies() : QStringList()));
    QApplication::setFont(font);
}

}  // namespace

Language savedLanguage() {
    return static_cast<Language>(std::clamp(QSettings().value(kLanguageSetting).toInt(), 0, 2));
}

void applyLanguage(Language language) {
    QSettings().setValue(kLanguageSetting, static_cast<int>(language));
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const bool isChinese = language == Language::SimplifiedChinese ||
                           (language == Language::System && systemIsChinese());
    preferChineseGlyphs(isChinese);
    if (!isChinese) return;
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN",
          QString(kChineseTranslation)}) {
        auto* translator = new QTranslator(application);
        if (translator->load(file)) QCoreApplication::installTranslator(translator);
    }
}

}  // namespace hillhop
