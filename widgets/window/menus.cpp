#include "widgets/window/menus.hpp"

#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMessageBox>

#include "core/scenes/catalog.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/panels/side_panel.hpp"
#include "widgets/render/words.hpp"
#include "widgets/window/appearance.hpp"
#include "widgets/window/exports.hpp"
#include "widgets/window/language.hpp"
#include "widgets/window/main_window.hpp"
#include "widgets/window/menu_kit.hpp"
#include "widgets/window/scene_files.hpp"
#include "widgets/window/shortcut_sheet.hpp"
#include "widgets/window/tour.hpp"

// The lambdas copy `*this`, which is only references, and so outlive it.
namespace hillhop {

void Menus::addFileMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&File"));
    addCommand(menu, "new", tr("&New"), QKeySequence::New, [*this] { files.startAfresh(); });
    addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, [*this] { files.chooseAndOpen(); });
    addLiveMenu(menu, tr("Open &Recent"), [*this](QMenu& list) {
        for (const QString& path : SceneFiles::recentFiles()) {
            list.addAction(QString(path).replace('&', "&&"), &list,
                           [*this, path] { files.open(path); });
        }
        if (list.isEmpty()) list.addAction(tr("None yet"))->setEnabled(false);
    })->setObjectName("recent");
    addLiveMenu(menu, tr("&Presets"), [*this](QMenu& list) {
        // The open kind's own come first, and the others in a menu each, so that all fit a small
        // screen.
        for (const bool own : {true, false}) {
            for (const SceneKind* kind : sceneKinds()) {
                if ((kind->key == session.kind().key) != own) continue;
                QMenu* target = own ? &list : list.addMenu(shown(kind->title));
                target->setToolTipsVisible(true);
                for (const Preset& preset : presets()) {
                    if (&preset.scene().kind() != kind) continue;
                    target
                        ->addAction(shown(preset.title), target,
                                    [*this, &preset] { files.openPreset(preset); })
                        ->setToolTip(shown(preset.about));
                }
                list.addSeparator();
            }
        }
    })->setObjectName("presets");
    menu.addSeparator();
    addCommand(menu, "save", tr("&Save"), QKeySequence::Save, [*this] { files.save(); });
    addCommand(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
               [*this] { files.saveAs(); });
    menu.addSeparator();
    const Exports exports{window, session, canvas};
    addCommand(menu, "screenshot", tr("Scr&eenshot…"), Qt::CTRL | Qt::Key_E, [=] {
        exports.saveScreenshot();
    })->setIcon(iconOf(Glyph::Camera));
    addCommand(menu, "figure", tr("Export a &Figure or Animation…"),
               Qt::CTRL | Qt::SHIFT | Qt::Key_E, [=] { exports.exportFigure(); });
    addCommand(menu, "frames", tr("Export the Run as &CSV…"), {}, [=] { exports.exportFrames(); });
    menu.addSeparator();
    addCommand(menu, "importTerrain", tr("&Import Terrain…"), {}, [=] { exports.importTerrain(); });
    addCommand(menu, "exportTerrain", tr("Export &Terrain…"), {}, [=] { exports.exportTerrain(); });
    menu.addSeparator();
    addCommand(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [*this] { window.close(); });
}

void Menus::addEditMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = session.document().history().createUndoAction(&menu, tr("&Undo"));
    QAction* redo = session.document().history().createRedoAction(&menu, tr("&Redo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // Their texts change with every step, so the sheet of keys needs others.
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
    addCommand(menu, "nextHandle", tr("Take the Next &Handle"), Qt::Key_H,
               [*this] { canvas.chooseHandle(1); });
    addCommand(menu, "previousHandle", tr("Take the &Previous Handle"), Qt::SHIFT | Qt::Key_H,
               [*this] { canvas.chooseHandle(-1); });
    addCommand(menu, "clearFrame", tr("&Delete This Frame's Edits and Hold"), Qt::Key_Delete,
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
        menu, tr("Apply Changes from the &Start"),
        [*this] { return session.changesApply() == Timing::FromStart; },
        [*this](bool on) { session.setChangesApply(on ? Timing::FromStart : Timing::Editable); });
}

void Menus::addPanMenu(QMenu& parent) const {
    constexpr double kShare = 0.1;
    QMenu& menu = *parent.addMenu(tr("&Pan"));
    const auto add = [&](const QString& text, Qt::Key key, Vec2 way) {
        addCommand(menu, "pan", text, key, [*this, way] { canvas.pan(kShare * way); });
    };
    add(tr("Pan &Left"), Qt::Key_A, {-1, 0});
    add(tr("Pan &Right"), Qt::Key_D, {1, 0});
    add(tr("Pan &Up"), Qt::Key_W, {0, -1});
    add(tr("Pan &Down"), Qt::Key_S, {0, 1});
}

void Menus::addViewMenu() const {
    constexpr double kZoomStep = 1.4;
    QMenu& menu = *window.menuBar()->addMenu(tr("&View"));
    addCommand(menu, "follow", tr("&Follow"), Qt::Key_F, [*this] { canvas.follow(); });
    addCommand(menu, "zoomIn", tr("Zoom &In"), {}, [*this] {
        canvas.zoomBy(kZoomStep);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addCommand(menu, "zoomOut", tr("Zoom &Out"), Qt::CTRL | Qt::Key_Minus,
               [*this] { canvas.zoomBy(1 / kZoomStep); });
    addPanMenu(menu);
    addCommand(menu, "resetView", tr("&Reset View"), Qt::CTRL | Qt::Key_0,
               [*this] { canvas.resetView(); });
    menu.addSeparator();

    addLiveMenu(menu, tr("O&verlays"), [*this](QMenu& list) {
        for (const Overlay* overlay : session.scene().model()->offeredOverlays()) {
            addOption(
                list, shown(overlay->label), session.view().overlays.has(*overlay),
                [*this, overlay] {
                    session.changeView([&](ViewState& view) { view.overlays.toggle(*overlay); });
                });
        }
    });
    addSwitch(
        menu, tr("&Magnifier or Side View"), [*this] { return session.view().withInset; },
        [*this](bool on) { session.changeView([on](ViewState& view) { view.withInset = on; }); })
        ->setShortcut(Qt::Key_M);
    addSwitch(
        menu, tr("&Legend"), [*this] { return session.view().withLegend; },
        [*this](bool on) { session.changeView([on](ViewState& view) { view.withLegend = on; }); });
    menu.addSeparator();
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>())
        menu.addAction(dock->toggleViewAction());
    auto* side = window.findChild<SidePanel*>();
    for (int page = 0; page < side->count(); ++page) {
        addCommand(menu, "page", side->tabText(page), static_cast<Qt::Key>(Qt::Key_F5 + page), [=] {
            side->showPage(page);
            if (QWidget* chief = side->currentWidget()->focusProxy()) chief->setFocus();
        });
    }
    menu.addSeparator();
    addLiveMenu(menu, tr("&Theme"), [](QMenu& list) {
        const auto add = [&](const QString& text, Appearance appearance) {
            addOption(list, text, savedAppearance() == appearance,
                      [=] { applyAppearance(appearance); });
        };
        add(tr("Follow the Desktop"), Appearance::Desktop);
        add(tr("Light"), Appearance::Light);
        add(tr("Dark"), Appearance::Dark);
    });
    addLiveMenu(menu, tr("Lan&guage"), [*this](QMenu& list) {
        const auto add = [&](const QString& text, Language language) {
            addOption(list, text, savedLanguage() == language,
                      [*this, language] { window.changeLanguage(language); });
        };
        add(tr("Follow the Desktop"), Language::System);
        add("English", Language::English);
        add("简体中文", Language::SimplifiedChinese);
    });
}

void Menus::addHelpMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&Help"));
    addCommand(menu, "tour", tr("Take the &Tour"), {}, [*this] { tour.begin(); });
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
