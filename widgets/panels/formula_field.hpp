#pragma once

#include <QPlainTextEdit>

namespace hillhop {

/// A box for a formula, which wraps and grows to show all of it, and can mark a mistake.
class FormulaField : public QPlainTextEdit {
    Q_OBJECT

public:
    FormulaField();

    /// Shows `text` with no mark, and does not emit `typed`.
    void display(const QString& text);
    /// Underlines an error. An error past the end underlines the last character.
    void mark(int offset, int length);
    void unmark() {
        setExtraSelections({});
        hasMistake_ = false;
    }

signals:
    void typed(const QString& text);
    /// Enter was pressed, or the focus left.
    void finished();
    /// Escape or Undo was pressed on a mistake.
    void abandoned();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void fitHeight();

    bool isDisplaying_ = false;
    bool hasMistake_ = false;
};

}  // namespace hillhop
