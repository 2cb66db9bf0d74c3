#include "widgets/window/menus.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMessageBox>

#include "core/io/scenes/presets.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/dialogs/export_dialog.hpp"
#include "widgets/dialogs/manual_browser.hpp"
#include "widgets/dialogs/preset_gallery.hpp"
#include "widgets/window/exports.hpp"
#include "widgets/window/imports.hpp"
#include "widgets/window/main_window.hpp"
#include "widgets/window/menu_kit.hpp"
#include "widgets/window/scene_files.hpp"
#include "widgets/window/shortcut_sheet.hpp"

// The lambdas capture `*this` by copy, since they outlive it. It holds only references.
namespace hillhop {

QAction* Menus::addSwitch(QMenu& menu, const QString& text, const std::function<bool()>& isOn,
                          const std::function<void(bool)>& set) const {
    QAction* action = addCommand(menu, "", text, {}, [=] { set(!isOn()); });
    checkWhile(action, session, Change::Display, isOn);
    return action;
}

void Menus::addFileMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&File"));
    addCommand(menu, "new", tr("&New"), QKeySequence::New, [*this] { files.startAfresh(); });
    addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, [*this] { files.chooseAndOpen(); });
    addLiveMenu(menu, tr("Open &Recent"), [*this](QMenu& list) {
        for (const QString& path : SceneFiles::recentFiles()) {
            list.addAction(asButtonText(path), &list, [*this, path] { files.open(path); });
        }
        if (list.isEmpty()) list.addAction(tr("None yet"))->setEnabled(false);
    })->setObjectName("recent");
    addCommand(menu, "presets", tr("&Presets…"), Qt::CTRL | Qt::Key_P, [*this] {
        PresetGallery gallery(&window);
        if (gallery.exec() == QDialog::Accepted) files.openPreset(*gallery.chosen());
    });
    PresetGallery::listAll(*unlisted(menu).addMenu(tr("Preset")),
                           [*this](const Preset& preset) { files.openPreset(preset); });
    menu.addSeparator();
    addCommand(menu, "save", tr("&Save"), QKeySequence::Save, [*this] { files.save(); });
    addCommand(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
               [*this] { files.saveAs(); });
    menu.addSeparator();
    const Imports imports{window, session, canvas, files};
    addCommand(menu, "import", tr("&Import…"), Qt::CTRL | Qt::Key_I,
               [=] { imports.chooseAndImport(); });
    addCommand(unlisted(menu), "importTerrain", tr("Import a Level or a Table as Ground…"), {},
               [=] { imports.chooseAndImport(Imports::Subject::Ground); });
    addCommand(unlisted(menu), "importLog", tr("Import a Log…"), {},
               [=] { imports.chooseAndImport(Imports::Subject::Log); });
    addCommand(unlisted(menu), "openScript", tr("Import a Script…"), {},
               [=] { imports.chooseAndImport(Imports::Subject::Script); });
    const Exports exports{window, session, canvas};
    addCommand(menu, "export", tr("E&xport…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
               [=] { exports.exportAs(); });
    addLiveMenu(unlisted(menu), tr("Export"), [=](QMenu& list) {
        for (int index = 0; const QString& label : ExportDialog::labelsOf(exports.textFormats()))
            list.addAction(label, &list, [=, format = index++] { exports.exportAs(format); });
    });
    addCommand(menu, "screenshot", tr("Scr&eenshot…"), Qt::CTRL | Qt::Key_E, [=] {
        exports.saveScreenshot();
    })->setIcon(iconOf(Glyph::Camera));
    menu.addSeparator();
    addCommand(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [*this] { window.close(); });
}

void Menus::addEditMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = session.document().history().createUndoAction(&menu, tr("&Undo"));
    QAction* redo = session.document().history().createRedoAction(&menu, tr("&Redo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // The actions' texts change with every step, so lists of commands show these names.
    undo->setWhatsThis(tr("&Undo"));
    redo->setWhatsThis(tr("&Redo"));
    menu.addActions({undo, redo});
    menu.addSeparator();
    addCommand(menu, "copyScreenshot", tr("&Copy Screenshot"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
               [*this] {
                   QGuiApplication::clipboard()->setImage(canvas.screenshot());
                   session.messages().say(tr("Copied the screenshot."));
               });
    menu.addSeparator();
    addCommand(menu, "find", tr("&Find a Setting, Command or Preset"), QKeySequence::Find,
               [*this] { window.focusSearch(); });
    addCommand(unlisted(menu), "nextHandle", tr("Take the Next &Handle"), Qt::Key_H,
               [*this] { canvas.chooseHandle(1); });
    addCommand(unlisted(menu), "previousHandle", tr("Take the &Previous Handle"),
               Qt::SHIFT | Qt::Key_H, [*this] { canvas.chooseHandle(-1); });
    addCommand(menu, "clearFrame", tr("&Delete This Frame's Edits and Press"), Qt::Key_Delete,
               [*this] {
                   const FrameIndex frame = session.player().frame();
                   session.document().change(tr("Delete"), [&](Scene& scene) {
                       scene.removeEditsAt(frame);
                       std::vector<Hold> holds = scene.holds();
                       std::erase_if(holds, [&](const Hold& hold) {
                           return hold.from <= frame && frame <= hold.to;
                       });
                       scene.setHolds(holds);
                   });
               });
    addSwitch(
        unlisted(menu), tr("Apply Changes from the &Start"),
        [*this] { return session.changesApply() == Timing::FromStart; },
        [*this](bool on) { session.setChangesApply(on ? Timing::FromStart : Timing::Editable); });
}

void Menus::addHelpMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&Help"));
    addCommand(menu, "manual", tr("&Manual"), Qt::SHIFT | Qt::Key_F1,
               [*this] { (new ManualBrowser(&window))->show(); });
    addCommand(menu, "tour", tr("Take the &Tour"), {},
               [*this] { files.openPreset(*findPreset("tour")); });
    addCommand(menu, "keys", tr("&Keys and Mouse"), Qt::Key_F1,
               [*this] { ShortcutSheet(*window.menuBar(), &window).exec(); });
    addCommand(menu, "about", tr("&About Hillhop"), {}, [*this] {
        QMessageBox::about(&window, tr("About Hillhop"),
                           tr("Hillhop %1\nSee why a collision feels as it does, tune it, and take "
                              "the result away.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

}  // namespace hillhop
