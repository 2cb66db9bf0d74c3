#include "widgets/window/appearance.hpp"

#include <QApplication>
#include <QSettings>
#include <QToolTip>

#include "widgets/render/theme.hpp"

namespace hillhop {
namespace {

constexpr auto kSetting = "window/appearance";

Theme desktopTheme() {
    // Qt 6.4 cannot be asked for the colour scheme; an empty palette falls back to the desktop's.
    QPalette unset;
    unset.setResolveMask(0);
    QApplication::setPalette(unset);
    return Theme::of(QApplication::palette());
}

}  // namespace

Appearance savedAppearance() {
    return static_cast<Appearance>(std::clamp(QSettings().value(kSetting).toInt(), 0, 2));
}

void applyAppearance(Appearance appearance) {
    QSettings().setValue(kSetting, static_cast<int>(appearance));
    const Theme theme = appearance == Appearance::Desktop
                            ? desktopTheme()
                            : Theme(appearance == Appearance::Dark ? Look::Dark : Look::Light);
    QApplication::setPalette(theme.palette());
    QToolTip::setPalette(theme.palette());
}

}  // namespace hillhop
