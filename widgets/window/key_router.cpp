#include "widgets/window/key_router.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>

#include "widgets/controls/keys.hpp"

namespace hillhop {
namespace {

/// Whether the widget would take this key from a shortcut.
bool claims(QWidget& widget, const QKeyEvent& key) {
    QKeyEvent question(QEvent::ShortcutOverride, key.key(), key.modifiers());
    question.ignore();
    QCoreApplication::sendEvent(&widget, &question);
    return question.isAccepted();
}

bool usesDownKey(QWidget* widget) {
    return qobject_cast<QComboBox*>(widget) != nullptr ||
           qobject_cast<QAbstractItemView*>(widget) != nullptr ||
           qobject_cast<QMenuBar*>(widget) != nullptr;
}

}  // namespace

KeyRouter::KeyRouter(Player& player, QWidget* canvas)
    : QObject(canvas), player_(player), canvas_(canvas) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    // The real release would go to another window, or to a menu.
    const bool losesKeys =
        type == QEvent::WindowDeactivate ||
        (type == QEvent::FocusOut && QApplication::activePopupWidget() != nullptr);
    if (losesKeys) player_.setButtonDown(false);
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease) return false;

    auto* target = qobject_cast<QWidget*>(watched);
    if (target == nullptr) return false;
    const bool floating = qobject_cast<QDockWidget*>(target->window()) != nullptr;
    return (floating || target->window() == canvas_->window()) &&
           route(*target, dynamic_cast<QKeyEvent&>(*event));
}

void KeyRouter::useButton(const QKeyEvent& key) {
    // Auto-repeat sends releases that never happened. On a busy machine Qt fails to mark some as
    // such, and then only the press that follows at the same instant gives them away.
    if (key.isAutoRepeat()) return;
    if (key.type() == QEvent::KeyRelease) {
        releasedAt_ = key.timestamp();
        player_.setButtonDown(false);
    } else if (releasedAt_ != 0 && key.timestamp() - releasedAt_ <= 1) {
        player_.resumeHold();
    } else {
        player_.setButtonDown(true);
    }
}

bool KeyRouter::route(QWidget& target, const QKeyEvent& key) {
    const bool pressed = key.type() == QEvent::KeyPress;
    const bool isOurs = key.key() == Qt::Key_Down || key.key() == Qt::Key_Escape;
    if (isOurs && pressed && claims(target, key)) return false;
    if (key.key() == Qt::Key_Down && !(pressed && usesDownKey(&target))) {
        useButton(key);
        return true;
    }
    if (!pressed) return false;
    auto* button = qobject_cast<QAbstractButton*>(&target);
    if (button != nullptr && isEnter(key)) {
        button->click();
        return true;
    }
    const auto* field = qobject_cast<QLineEdit*>(&target);
    const bool busy =
        (field != nullptr && field->isModified()) || qobject_cast<QMenuBar*>(&target) != nullptr;
    if (key.key() != Qt::Key_Escape || busy) return false;
    canvas_->setFocus();
    return true;
}

}  // namespace hillhop
