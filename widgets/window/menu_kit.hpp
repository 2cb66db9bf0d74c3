#pragma once

#include <QKeySequence>
#include <QMenu>
#include <functional>

#include "widgets/session/session.hpp"

// Small helpers that the menus share.
namespace hillhop {

/// `name` is the action's object name, by which the toolbar and tests find it.
QAction* addCommand(QMenu& menu, const char* name, const QString& text,
                    const QKeySequence& shortcut, const std::function<void()>& run);

// These evaluate the predicate now, and again after each change in `kinds`.
void checkWhile(QAction* action, Session& session, Changes kinds,
                const std::function<bool()>& isOn);
void enableWhile(QAction* action, Session& session, Changes kinds,
                 const std::function<bool()>& isUsable);

/// The commands that belong with `menu` and are not shown in it. Their keys work, and the sheet of
/// keys and the search list them.
QMenu& unlisted(QMenu& menu);

/// The items of `menu`, and then its unlisted ones.
QList<QAction*> commandsOf(const QMenu& menu);

/// The name of an action, with no mnemonic.
QString plainNameOf(const QAction& action);

/// A menu that `fill` makes afresh each time it opens.
class LiveMenu : public QMenu {
public:
    LiveMenu(const QString& title, std::function<void(QMenu&)> fill, QMenu& parent);

    void refill();

private:
    std::function<void(QMenu&)> fill_;
};

QMenu* addLiveMenu(QMenu& parent, const QString& title, const std::function<void(QMenu&)>& fill);

/// One of several exclusive items of a live menu.
void addOption(QMenu& menu, const QString& text, bool chosen, const std::function<void()>& choose);

}  // namespace hillhop
