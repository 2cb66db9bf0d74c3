#include "widgets/window/draw_menu.hpp"

#include <QMenuBar>

#include "widgets/window/menu_kit.hpp"

namespace hillhop {

namespace {

class DrawMenu {
    Q_DECLARE_TR_FUNCTIONS(hillhop::DrawMenu)

public:
    static void add(QMenuBar& menus, Session& session) {
        QMenu& menu = *menus.addMenu(tr("&Draw"));
        PathEditor& editor = session.paths();
        QAction* convert = addCommand(menu, "toPaths", tr("&Turn the Ground into Paths"), {},
                                      [&] { session.useTool(*editor.converter()); });
        session.watch(Change::Scene, convert,
                      [&editor, convert] { convert->setEnabled(editor.converter() != nullptr); });
        menu.addSeparator();
        addModes(menu, session);
        menu.addSeparator();
        addCommandsForChosen(menu, session);
    }

private:
    static void addModes(QMenu& menu, Session& session) {
        const PathEditor& editor = session.paths();
        int digit = Qt::Key_1;
        for (const PathMode mode : kPathModes) {
            QAction* action = addCommand(menu, "pathMode", PathEditor::nameOf(mode),
                                         Qt::ALT | static_cast<Qt::Key>(digit++),
                                         [&session, mode] { session.togglePathMode(mode); });
            session.watch(Change::Scene, action, [&editor, action] {
                action->setEnabled(editor.isAvailable() || editor.converter() != nullptr);
            });
        }
    }

    static void addCommandsForChosen(QMenu& menu, Session& session) {
        PathEditor& editor = session.paths();
        QAction* smooth = addCommand(menu, "smoothNode", tr("&Smooth Node or Corner"), Qt::Key_N,
                                     [&] { editor.toggleSmooth(editor.chosen().value()); });
        QAction* close = addCommand(menu, "closePath", tr("&Close or Open the Path"), Qt::Key_C,
                                    [&] { editor.toggleClosed(editor.chosen().value()); });
        QAction* whole =
            addCommand(menu, "wholePath", tr("Choose the &Whole Path"), Qt::Key_E, [&] {
                editor.choose(editing::Knob{.route = editor.chosen().value().route,
                                            .kind = editing::Knob::Kind::Whole});
            });
        session.watch(Change::Paths, &menu, [=, &editor] {
            smooth->setEnabled(editor.canToggleSmooth());
            close->setEnabled(editor.chosen().has_value());
            whole->setEnabled(editor.chosen().has_value());
        });
    }
};

}  // namespace

void addDrawMenu(QMenuBar& menus, Session& session) {
    DrawMenu::add(menus, session);
}

}  // namespace hillhop
