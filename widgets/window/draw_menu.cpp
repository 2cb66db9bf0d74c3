#include <QMenuBar>

#include "widgets/window/main_window.hpp"
#include "widgets/window/menu_kit.hpp"
#include "widgets/window/menus.hpp"

namespace hillhop {

void Menus::addDrawMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&Draw"));
    session.watch(Change::Kind, &menu, [*this, &menu] {
        menu.menuAction()->setVisible(session.kind().ground.has_value());
    });
    PathEditor& editor = session.paths();
    const auto canConvert = [&editor] { return editor.converter() != nullptr; };
    QAction* convert = addCommand(unlisted(menu), "toPaths", tr("&Turn the Ground into Paths"), {},
                                  [*this, &editor] { session.useTool(*editor.converter()); });
    enableWhile(convert, session, Change::Scene, canConvert);

    int digit = Qt::Key_1;
    for (const PathMode mode : kPathModes) {
        QAction* action = addCommand(menu, "pathMode", PathEditor::nameOf(mode),
                                     Qt::ALT | static_cast<Qt::Key>(digit++),
                                     [*this, mode] { session.togglePathMode(mode); });
        enableWhile(action, session, Change::Scene,
                    [&editor, canConvert] { return editor.isAvailable() || canConvert(); });
    }
    menu.addSeparator();
    for (const PathMode mode : kZoneModes) {
        QAction* action = addCommand(menu, "zoneMode", PathEditor::nameOf(mode),
                                     Qt::ALT | static_cast<Qt::Key>(digit++),
                                     [*this, mode] { session.togglePathMode(mode); });
        enableWhile(action, session, Change::Kind, [&editor] { return editor.takesZones(); });
    }

    QAction* smooth =
        addCommand(unlisted(menu), "smoothNode", tr("&Smooth Node or Corner"), Qt::Key_N,
                   [&editor] { editor.toggleSmooth(editor.chosen().value()); });
    QAction* close =
        addCommand(unlisted(menu), "closePath", tr("&Close or Open the Path"), Qt::Key_C,
                   [&editor] { editor.toggleClosed(editor.chosen().value()); });
    QAction* whole =
        addCommand(unlisted(menu), "wholePath", tr("Choose the &Whole Path"), Qt::Key_E, [&editor] {
            editor.choose(editing::Knob{.route = editor.chosen().value().route,
                                        .kind = editing::Knob::Kind::Whole});
        });
    enableWhile(smooth, session, Change::Paths, [&editor] { return editor.canToggleSmooth(); });
    for (QAction* action : {close, whole})
        enableWhile(action, session, Change::Paths,
                    [&editor] { return editor.chosen().has_value(); });
}

}  // namespace hillhop
