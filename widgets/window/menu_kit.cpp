#include "widgets/window/menu_kit.hpp"

#include <QRegularExpression>

namespace hillhop {

QString plainNameOf(const QAction& action) {
    // Chinese menus put the mnemonic after the text, in brackets.
    static const QRegularExpression mnemonic(R"(\(&.\)|&(?!&))");
    return (action.whatsThis().isEmpty() ? action.text() : action.whatsThis()).remove(mnemonic);
}

QMenu& unlisted(QMenu& menu) {
    if (auto* made = menu.findChild<QMenu*>("unlisted", Qt::FindDirectChildrenOnly)) return *made;
    auto* hidden = new QMenu(&menu);
    hidden->setObjectName("unlisted");
    // A key works only if its action can be reached from a widget that is on view.
    menu.parentWidget()->window()->addAction(hidden->menuAction());
    return *hidden;
}

QList<QAction*> commandsOf(const QMenu& menu) {
    const auto* hidden = menu.findChild<QMenu*>("unlisted", Qt::FindDirectChildrenOnly);
    return menu.actions() + (hidden != nullptr ? hidden->actions() : QList<QAction*>());
}

QAction* addCommand(QMenu& menu, const char* name, const QString& text,
                    const QKeySequence& shortcut, const std::function<void()>& run) {
    QAction* action = menu.addAction(text, shortcut, &menu, run);
    action->setObjectName(name);
    action->setIconText(plainNameOf(*action).remove(u'…'));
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

LiveMenu::LiveMenu(const QString& title, std::function<void(QMenu&)> fill, QMenu& parent)
    : QMenu(title, &parent), fill_(std::move(fill)) {
    setToolTipsVisible(true);
    connect(this, &QMenu::aboutToShow, this, &LiveMenu::refill);
}

void LiveMenu::refill() {
    clear();
    for (QMenu* inner : findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) inner->deleteLater();
    fill_(*this);
}

QMenu* addLiveMenu(QMenu& parent, const QString& title, const std::function<void(QMenu&)>& fill) {
    auto* menu = new LiveMenu(title, fill, parent);
    parent.addMenu(menu);
    return menu;
}

void addOption(QMenu& menu, const QString& text, bool chosen, const std::function<void()>& choose) {
    QAction* action = menu.addAction(text, &menu, choose);
    action->setCheckable(true);
    action->setChecked(chosen);
}

}  // namespace hillhop
