#include "widgets/controls/number_field.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/params/quantity.hpp"
#include "widgets/controls/keys.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

NumberField::NumberField(Unit unit) : unit_(unit) {
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(this, &QLineEdit::textChanged, this, &NumberField::makeRoomForSymbol);
    display();
}

void NumberField::setUnit(Unit unit) {
    if (std::exchange(unit_, unit) != unit) display();
}

void NumberField::setUnits(const Units& units) {
    if (std::exchange(units_, units) == units || isModified()) return;
    display();
    if (hasFocus()) selectAll();
}

void NumberField::hideUnit() {
    isUnitHidden_ = true;
    display();
}

void NumberField::setValue(double value) {
    if (value == value_) return;
    value_ = value;
    if (isModified()) return;
    display();
    // Keep the text selected, so that typing replaces the new value.
    if (hasFocus()) selectAll();
}

QFont NumberField::unitFont() const {
    QFont small = font();
    small.setPointSizeF(0.82 * QFontInfo(font()).pointSizeF());
    return small;
}

QString NumberField::symbol() const {
    static const QRegularExpression kBareNumber(R"(^[\d\s.,eE+−-]*$)");
    return !isUnitHidden_ && text().contains(kBareNumber) ? shown(units_.symbol(unit_)) : QString();
}

void NumberField::makeRoomForSymbol() {
    const QString unit = symbol();
    setTextMargins(0, 0, unit.isEmpty() ? 0 : QFontMetrics(unitFont()).horizontalAdvance(unit) + 3,
                   0);
}

void NumberField::display() {
    const double number = units_.shown(value_, unit_);
    // The last digits of a converted value are only rounding.
    const bool exact = number == value_ && (hasFocus() || number == std::floor(number));
    int digits = hasFocus() ? 12 : 6;
    setText(toQString(exact ? formatExact(number) : formatSignificant(number, digits)));
    makeRoomForSymbol();
    // A narrow field rounds further, rather than cut a digit in half.
    const int room = maximumWidth() - textMargins().right() - 8;
    while (!exact && !hasFocus() && digits > 3 && fontMetrics().horizontalAdvance(text()) > room)
        setText(toQString(formatSignificant(number, --digits)));
    setCursorPosition(0);
}

void NumberField::commit() {
    if (!isModified()) return;
    const QString typed = text().trimmed();
    setModified(false);
    // Either decimal mark will do, but "1,000" could mean two things.
    static const QRegularExpression kAmbiguous(R"(^[+−-]?[1-9]\d*,\d{3}(?!\d))");
    const std::string plain = QString(typed).replace(',', '.').toStdString();
    if (typed.contains(kAmbiguous) || !parseQuantity(plain)) {
        emit rejected(tr("\"%1\" is not a number. Write it like 1234.5.").arg(typed));
        return;
    }
    double stored = 0;
    try {
        stored = limits_ ? units_.read(plain, *limits_) : units_.read(plain, unit_);
    } catch (const InputError& error) {
        const QString problem = shown(error.message());
        emit rejected(accessibleName().isEmpty()
                          ? problem
                          : shown(Text::tr("%1: %2")).arg(accessibleName(), problem));
        return;
    }
    emit entered(stored);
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
    QPainter painter(this);
    painter.setFont(unitFont());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(0, 1, -4, 0), Qt::AlignRight | Qt::AlignVCenter, symbol());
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
    const bool enter = isEnter(*event);
    const bool cancel = event->key() == Qt::Key_Escape && isModified();
    if (!enter && !cancel) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    if (enter) commit();
    display();
    selectAll();
    // After a click, give the keys back to the window. After Tab, keep the place in the tab order.
    if (enter && wasClicked_) clearFocus();
}

}  // namespace hillhop
