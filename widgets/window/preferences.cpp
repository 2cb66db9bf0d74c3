#include "widgets/window/preferences.hpp"

#include <QApplication>
#include <QCoreApplication>
#include <QFontInfo>
#include <QLibraryInfo>
#include <QLocale>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>
#include <QTranslator>

#include "widgets/controls/icons.hpp"
#include "widgets/render/theme.hpp"

namespace hillhop {
namespace {

constexpr auto kAppearanceSetting = "window/appearance";

/// Fusion, made legible in a dark theme, which hides its dark outlines and black icons.
class OutlinedFusion final : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle("Fusion") {}

    [[nodiscard]] QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                                     const QWidget* widget) const override {
        return icon == SP_TitleBarCloseButton ? iconOf(Glyph::Remove)
                                              : QProxyStyle::standardIcon(icon, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, more);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const Theme theme = Theme::of(option->palette);
        if ((element != PE_IndicatorCheckBox && element != PE_PanelMenu) ||
            theme.look() != Look::Dark)
            return;
        painter->save();
        painter->setPen(option->state.testFlag(State_HasFocus)
                            ? theme.accent()
                            : withOpacity(theme.faintInk(), 0.7));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }
};

Theme desktopTheme() {
    // Qt 6.4 cannot be asked for the colour scheme; an empty palette falls back to the desktop's.
    QPalette unset;
    unset.setResolveMask(0);
    QApplication::setPalette(unset);
    return Theme::of(QApplication::palette());
}

}  // namespace

void applyWidgetStyle() {
    QApplication::setStyle(new OutlinedFusion);
}

Appearance savedAppearance() {
    return static_cast<Appearance>(std::clamp(QSettings().value(kAppearanceSetting).toInt(), 0, 2));
}

void applyAppearance(Appearance appearance) {
    QSettings().setValue(kAppearanceSetting, static_cast<int>(appearance));
    const Theme theme = appearance == Appearance::Desktop
                            ? desktopTheme()
                            : Theme(appearance == Appearance::Dark ? Look::Dark : Look::Light);
    // Otherwise a widget with a style sheet keeps the colours that it was made with.
    QCoreApplication::setAttribute(Qt::AA_UseStyleSheetPropagationInWidgetStyles);
    QApplication::setPalette(theme.palette());
    QToolTip::setPalette(theme.palette());
}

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
