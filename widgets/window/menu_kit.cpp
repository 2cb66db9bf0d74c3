#include "widgets/window/menu_kit.hpp"

#include <QRegularExpression>

namespace hillhop {

QAction* addCommand(QMenu& menu, const char* name, const QString& text,
                    const QKeySequence& shortcut, const std::function<void()>& run) {
    QAction* action = menu.addAction(text, shortcut, &menu, run);
    action->setObjectName(name);
    action->setIconText(withoutMnemonic(text));
    if (!shortcut.isEmpty()) {
        action->setToolTip(action->iconText() + " (" + shortcut.toString(QKeySequence::NativeText) +
                           ")");
    }
    return action;
}

QAction* addSwitch(QMenu& menu, const QString& text, const std::function<bool()>& isOn,
                   const std::function<void(bool)>& set) {
    QAction* action = menu.addAction(text, &menu, [=] { set(!isOn()); });
    action->setCheckable(true);
    action->setChecked(isOn());
    QObject::connect(&menu, &QMenu::aboutToShow, action, [=] { action->setChecked(isOn()); });
    return action;
}

QMenu* addLiveMenu(QMenu& parent, const QString& title, const std::function<void(QMenu&)>& fill) {
    QMenu* menu = parent.addMenu(title);
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=] {
        menu->clear();
        for (QMenu* inner : menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
            inner->deleteLater();
        fill(*menu);
    });
    return menu;
}

void addOption(QMenu& menu, const QString& text, bool chosen, const std::function<void()>& choose) {
    QAction* action = menu.addAction(text, &menu, choose);
    action->setCheckable(true);
    action->setChecked(chosen);
}

QString withoutMnemonic(QString text) {
    // Chinese menus put it after the words, in brackets.
    static const QRegularExpression mnemonic(R"(\(&.\)|&)");
    return text.remove(mnemonic);
}

}  // namespace hillhop
