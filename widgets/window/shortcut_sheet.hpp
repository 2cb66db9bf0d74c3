#pragma once

#include <QCoreApplication>
#include <QDialog>

class QMenuBar;

namespace hillhop {

/// Every shortcut of the menus, and what the keys and the mouse do besides.
class ShortcutSheet : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(hillhop::ShortcutSheet)

public:
    ShortcutSheet(const QMenuBar& menus, QWidget* parent);
};

}  // namespace hillhop
