#include "widgets/window/shortcut_sheet.hpp"

#include <QMenuBar>
#include <QTreeWidget>

#include "widgets/controls/forms.hpp"
#include "widgets/window/menu_kit.hpp"

namespace hillhop {

namespace {

QList<QStringList> shortcutsIn(const QMenu& menu) {
    QList<QStringList> rows;
    for (const QAction* action : commandsOf(menu)) {
        if (action->menu() != nullptr) rows += shortcutsIn(*action->menu());
        if (!action->shortcut().isEmpty())
            rows.append(
                {plainNameOf(*action), action->shortcut().toString(QKeySequence::NativeText)});
    }
    return rows;
}

}  // namespace

ShortcutSheet::ShortcutSheet(const QMenuBar& menus, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Keys and Mouse"));
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(windowTitle());
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setAlternatingRowColors(true);
    const auto addGroup = [tree](const QString& title, const QList<QStringList>& rows) {
        auto* group = new QTreeWidgetItem(tree, {title});
        QFont bold = tree->font();
        bold.setBold(true);
        group->setFont(0, bold);
        for (const QStringList& row : rows) new QTreeWidgetItem(group, row);
    };
    addGroup(tr("Everywhere"),
             {{tr("Dive or charge"), tr("Hold ↓, or the left button on the canvas")},
              {tr("Press the focused button"), "Enter"},
              {tr("Move a slider finely"), tr("Shift+drag")},
              {tr("Back to the canvas"), "Esc"}});
    addGroup(tr("Canvas"), {{tr("Zoom"), tr("Wheel")},
                            {tr("Pan"), tr("Middle or right drag")},
                            {tr("Show or hide an overlay"), tr("Click it in the legend")},
                            {tr("Pick up the ball or its velocity"), tr("Drag it while paused")},
                            {tr("Add or delete a terrain point"), tr("Ctrl+click")},
                            {tr("Sketch terrain"), tr("Shift+drag")},
                            {tr("Cancel a drag"), "Esc"}});
    addGroup(tr("Paths"),
             {{tr("Move a node or a tangent"), tr("Drag it; with Ctrl it does not snap")},
              {tr("Resize a loop or a bend"), tr("Drag its diamond")},
              {tr("Bend a path, or move a loop"), tr("Drag it while paused")},
              {tr("Move a whole path"), tr("Shift+drag")},
              {tr("Add or delete a node"), tr("Ctrl+click")},
              {tr("Switch between smooth and corner"), tr("Double-click")},
              {tr("Join or close paths"), tr("Drag one end onto another")},
              {tr("Pen: a point, a corner, freehand"), tr("Click, Shift+click, drag")},
              {tr("Pen: end, take back a point, cancel"), "Enter, Backspace, Esc"},
              {tr("Aim and place without the mouse"), tr("Arrows, then +")}});
    addGroup(tr("Notes and measurements"),
             {{tr("Move one, or one of its points"), tr("Drag it while paused")},
              {tr("Place a point without snapping"), tr("Ctrl+drag")},
              {tr("Edit one"), tr("Double-click")},
              {tr("Choose one without the mouse"), tr("H, then the arrows, Enter or Delete")}});
    addGroup(tr("Timeline"), {{tr("Zoom"), tr("Wheel")},
                              {tr("Pan"), tr("Middle drag")},
                              {tr("Loop a range"), tr("Shift+drag")},
                              {tr("Delete a press or an edit"), tr("Double-click")}});
    for (const QAction* menu : menus.actions())
        addGroup(plainNameOf(*menu), shortcutsIn(*menu->menu()));
    tree->expandAll();
    tree->resizeColumnToContents(0);

    auto* column = new QVBoxLayout(this);
    column->addWidget(tree);
    column->addWidget(buttonsFor(*this, QDialogButtonBox::Close));
    resize(620, 600);
}

}  // namespace hillhop
