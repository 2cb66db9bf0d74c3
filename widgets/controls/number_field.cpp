#include "widgets/controls/number_field.hpp"

#include <QKeyEvent>
#include <QPainter>

#include "core/text/numbers.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

NumberField::NumberField(QString unit, QWidget* parent)
    : QLineEdit(parent), unit_(std::move(unit)) {
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    display();
}

void NumberField::setValue(double value) {
    if (value == value_) return;
    value_ = value;
    if (isModified()) return;
    display();
    // What is typed next must replace this value, as it would have replaced the one before.
    if (hasFocus()) selectAll();
}

QFont NumberField::unitFont() const {
    QFont small = font();
    small.setPointSizeF(0.82 * QFontInfo(font()).pointSizeF());
    return small;
}

void NumberField::display() {
    const bool exact = hasFocus() || value_ == std::floor(value_);
    const bool withUnit = !hasFocus() && !unit_.isEmpty();
    setTextMargins(0, 0, withUnit ? QFontMetrics(unitFont()).horizontalAdvance(unit_) + 3 : 0, 0);
    setText(toQString(exact ? formatExact(value_) : formatSignificant(value_, 6)));
    setCursorPosition(0);
}

void NumberField::commit() {
    if (!isModified()) return;
    const QString typed = text().trimmed();
    setModified(false);
    // Either decimal mark will do, but "1,000" could mean two things.
    const bool ambiguous =
        typed.count(',') == 1 && typed.section(',', 1).size() == 3 && !typed.startsWith('0');
    const std::optional<double> number =
        parseNumber(QString(typed).replace(',', '.').toStdString());
    if (number && !ambiguous) {
        emit entered(*number);
    } else {
        emit rejected(tr("\"%1\" is not a number. Write it like 1234.5.").arg(typed));
    }
}

bool NumberField::wants(const QKeyEvent& key) const {
    if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)) return isModified();
    return key.key() != Qt::Key_Space && !key.matches(QKeySequence::MoveToEndOfLine);
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && !wants(dynamic_cast<QKeyEvent&>(*event))) {
        event->ignore();
        return true;
    }
    return QLineEdit::event(event);
}

void NumberField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (hasFocus()) return;
    QPainter painter(this);
    painter.setFont(unitFont());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(0, 1, -4, 0), Qt::AlignRight | Qt::AlignVCenter, unit_);
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        wasClicked_ = event->reason() == Qt::MouseFocusReason;
    if (isModified()) return;
    display();
    // Queued, since the click that gave the focus would undo the selection.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (hasFocus() && !isModified()) selectAll();
        },
        Qt::QueuedConnection);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason) return;
    commit();
    display();
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool cancel = event->key() == Qt::Key_Escape && isModified();
    if (!enter && !cancel) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    if (enter) commit();
    display();
    selectAll();
    // Whoever came by mouse next wants the window's keys; whoever came by Tab, the next control.
    if (enter && wasClicked_) clearFocus();
}

}  // namespace hillhop
