#include <QMenu>
#include <QMenuBar>

#include "widgets/canvas/canvas.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/session/session.hpp"
#include "widgets/window/main_window.hpp"
#include "widgets/window/menu_kit.hpp"
#include "widgets/window/menus.hpp"

namespace hillhop {

void Menus::addNotesMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&Notes"));
    const auto add = [&](const char* name, AnnotationKind kind, const QKeySequence& key,
                         Glyph glyph) {
        QAction* action = addCommand(menu, name, Annotator::nameOf(kind), key, [*this, kind] {
            session.toggleAdding(kind);
            canvas.setFocus();
        });
        action->setIcon(iconOf(glyph));
        checkWhile(action, session, Change::Annotating,
                   [*this, kind] { return session.annotator().adding() == kind; });
    };
    add("addNote", AnnotationKind::Note, Qt::Key_T, Glyph::Note);
    add("addRuler", AnnotationKind::Ruler, Qt::Key_U, Glyph::Ruler);
    add("addProtractor", AnnotationKind::Protractor, Qt::SHIFT | Qt::Key_U, Glyph::Protractor);
    QAction* clear = addCommand(menu, "clearNotes", tr("&Delete All Notes and Measurements"), {},
                                [*this] { session.annotator().eraseAll(); });
    enableWhile(clear, session, Change::Scene,
                [*this] { return !session.scene().annotations().empty(); });
    addCommand(unlisted(menu), "nextNote", tr("&Next Note"), Qt::Key_PageDown,
               [*this] { session.player().stepToNote(1); });
    addCommand(unlisted(menu), "previousNote", tr("&Previous Note"), Qt::Key_PageUp,
               [*this] { session.player().stepToNote(-1); });
}

}  // namespace hillhop
