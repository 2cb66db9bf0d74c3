#include "widgets/window/language.hpp"

#include <QCoreApplication>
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

}  // namespace

Language savedLanguage() {
    return static_cast<Language>(std::clamp(QSettings().value(kLanguageSetting).toInt(), 0, 2));
}

void applyLanguage(Language language) {
    QSettings().setValue(kLanguageSetting, static_cast<int>(language));
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (language == Language::English || (language == Language::System && !systemIsChinese()))
        return;
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN",
          QString(":/i18n/hillhop_zh_CN")}) {
        auto* translator = new QTranslator(application);
        if (translator->load(file)) QCoreApplication::installTranslator(translator);
    }
}

}  // namespace hillhop
