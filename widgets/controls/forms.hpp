#pragma once

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <functional>

class QDialog;

namespace hillhop {

// The small parts that panels and dialogs are built from.

/// Lays `parent` out as a column, with `margin` around it.
QVBoxLayout* columnIn(QWidget* parent, int margin, int spacing);
/// `content` in a frameless area that scrolls up and down only.
QWidget* scrolling(QWidget* content);
/// A row of `control` after a label that shows its accessible name.
QWidget* labelled(QWidget* control, const QMargins& margins = {});

/// A label that wraps, and never takes its text for markup.
QLabel* paragraph(const QString& text = {});
/// A paragraph in the placeholder text colour.
QLabel* faintParagraph(const QString& text = {});
/// Gives the label the warning colour, or restores its usual colour.
void setWarning(QLabel& label, bool isWarning);

/// A button that takes no focus on a click, so the window's shortcuts keep working.
QPushButton* pushButton(const QString& objectName, const QString& text,
                        const std::function<void()>& run);
/// A row of buttons that accept or reject `dialog`, by their roles.
QDialogButtonBox* buttonsFor(QDialog& dialog, QDialogButtonBox::StandardButtons buttons);

/// Whether `text` has each word of `sought`, in any letter case.
bool hasEveryWord(const QString& text, const QString& sought);

/// Escapes `&` in a user's text for a button, a tab or a menu, where it would mark a mnemonic.
QString asButtonText(QString plain);

}  // namespace hillhop
