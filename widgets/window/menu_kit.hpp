#pragma once

#include <QKeySequence>
#include <QMenu>
#include <functional>

// Small helpers that the menus share.
namespace hillhop {

/// `name` is the action's object name, by which the toolbar and tests find it.
QAction* addCommand(QMenu& menu, const char* name, const QString& text,
                    const QKeySequence& shortcut, const std::function<void()>& run);

/// A checked item. `isOn` is asked each time the menu opens.
QAction* addSwitch(QMenu& menu, const QString& text, const std::function<bool()>& isOn,
                   const std::function<void(bool)>& set);

/// A submenu that `fill` makes afresh each time it opens.
QMenu* addLiveMenu(QMenu& parent, const QString& title, const std::function<void(QMenu&)>& fill);

/// One of several exclusive items of a live menu.
void addOption(QMenu& menu, const QString& text, bool chosen, const std::function<void()>& choose);

QString withoutMnemonic(QString text);

}  // namespace hillhop
