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

void checkWhile(QAction* action, Session& session, Changes kinds,
                const std::function<bool()>& isOn) {
    const auto display = [action, isOn] { action->setChecked(isOn()); };
    action->setCheckable(true);
    session.watch(kinds, action, display);
    // Qt toggles the check mark on a click, even if the state did not change.
    QObject::connect(action, &QAction::triggered, action, display);
}

void enableWhile(QAction* action, Session& session, Changes kinds,
                 const std::function<bool()>& isUsable) {
    session.watch(kinds, action, [action, isUsable] { action->setEnabled(isUsable()); });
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
    // Chinese menus put the mnemonic after the text, in brackets.
    static const QRegularExpression mnemonic(R"(\(&.\)|&)");
    return text.remove(mnemonic);
}

}  // namespace hillhop
