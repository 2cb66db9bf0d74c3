#include "widgets/panels/formula_field.hpp"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QtMath>

#include "widgets/controls/keys.hpp"
#include "widgets/render/theme.hpp"

namespace hillhop {

namespace {

bool takesBack(const QKeyEvent& key) {
    return key.key() == Qt::Key_Escape || key.matches(QKeySequence::Undo);
}

}  // namespace

FormulaField::FormulaField() {
    // The scene's own history undoes what is typed.
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setInputMethodHints(Qt::ImhPreferLatin | Qt::ImhNoPredictiveText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        fitHeight();
        if (!isDisplaying_) emit typed(toPlainText());
    });
    fitHeight();
}

void FormulaField::fitHeight() {
    const int most = 8 * fontMetrics().lineSpacing();
    // The last block's height includes the margin below it.
    qreal height = document()->documentMargin();
    for (QTextBlock block = document()->begin(); block.isValid() && height <= most;
         block = block.next())
        height += document()->documentLayout()->blockBoundingRect(block).height();
    setVerticalScrollBarPolicy(height <= most ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    setFixedHeight(std::min(most, qCeil(height)) + 2 * frameWidth() + 1);
}

void FormulaField::display(const QString& text) {
    const QScopedValueRollback displaying(isDisplaying_, true);
    unmark();
    setPlainText(text);
    moveCursor(QTextCursor::End);
}

void FormulaField::mark(int offset, int length) {
    const int end = document()->characterCount() - 1;
    QTextEdit::ExtraSelection mistake{textCursor(), {}};
    mistake.cursor.setPosition(std::max(0, std::min(offset, end - 1)));
    mistake.cursor.setPosition(std::min(offset + length, end), QTextCursor::KeepAnchor);
    QColor colour = Theme::of(palette()).warning();
    mistake.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mistake.format.setUnderlineColor(colour);
    colour.setAlphaF(0.3F);
    mistake.format.setBackground(colour);
    setExtraSelections({mistake});
    hasMistake_ = true;
}

bool FormulaField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = dynamic_cast<const QKeyEvent&>(*event);
        if (takesBack(key) || key.matches(QKeySequence::Redo)) {
            event->setAccepted(hasMistake_ && takesBack(key));
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

void FormulaField::keyPressEvent(QKeyEvent* event) {
    if (hasMistake_ && takesBack(*event)) {
        emit abandoned();
    } else if (!isEnter(*event)) {
        QPlainTextEdit::keyPressEvent(event);
    } else if (!hasMistake_) {
        // Give the keys back to the window's shortcuts.
        clearFocus();
    }
}

void FormulaField::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitHeight();
}

void FormulaField::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) emit finished();
}

}  // namespace hillhop
