#pragma once

#include <QDialog>

class QMenuBar;

namespace hillhop {

/// Every shortcut of the menus, and what the keys and the mouse do besides.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(const QMenuBar& menus, QWidget* parent);
};

}  // namespace hillhop
