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
/// `control` behind a label of its accessible name.
QWidget* labelled(QWidget* control, const QMargins& margins = {});

/// A label that wraps, and never takes its text for markup.
QLabel* paragraph(const QString& text = {});
/// A paragraph in faint ink.
QLabel* faintParagraph(const QString& text = {});
/// Gives the label the colour of a warning, or its own again.
void setWarning(QLabel& label, bool isWarning);

/// A button that a click does not give the focus, so the window's keys go on working.
QPushButton* pushButton(const QString& objectName, const QString& text,
                        const std::function<void()>& run);
/// A row of buttons that accept or reject `dialog`, by their roles.
QDialogButtonBox* buttonsFor(QDialog& dialog, QDialogButtonBox::StandardButtons buttons);

/// A user's text for a button, a tab or a menu, where an ampersand would mark a shortcut.
QString asButtonText(QString plain);

}  // namespace hillhop
