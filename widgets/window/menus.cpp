#include "widgets/window/menus.hpp"

#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

#include "core/scenes/catalog.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/export/png.hpp"
#include "widgets/export/safe_file.hpp"
#include "widgets/render/words.hpp"
#include "widgets/window/appearance.hpp"
#include "widgets/window/file_chooser.hpp"
#include "widgets/window/menu_kit.hpp"
#include "widgets/window/scene_files.hpp"

// The lambdas copy `*this`, which is only references, and so outlive it.
namespace hillhop {

void Menus::saveScreenshot() const {
    // Taken first: the picture may move on while the dialog is open.
    const QImage image = canvas.screenshot();
    const QString name =
        QString("%1-%2.png").arg(toQString(session.kind().key)).arg(session.player().frame());
    const QString path =
        chooseFileToSave(&window, tr("Save a Screenshot"), tr("PNG pictures (*.png)"), name);
    if (path.isEmpty()) return;
    attempt(&window, tr("Cannot Save the Screenshot"), [&] {
        saveFile(path, encodePng(image));
        emit session.announced(tr("Saved %1").arg(path));
    });
}

void Menus::addFileMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&File"));
    addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, [*this] { files.chooseAndOpen(); });
    addLiveMenu(menu, tr("&Presets"), [*this](QMenu& list) {
        for (const SceneKind* kind : sceneKinds()) {
            list.addSection(shown(kind->title));
            for (const Preset& preset : presets()) {
                if (&preset.scene().kind() != kind) continue;
                list.addAction(shown(preset.title), &list,
                               [*this, &preset] { session.openPreset(preset); })
                    ->setToolTip(shown(preset.about));
            }
        }
    })->setObjectName("presets");
    menu.addSeparator();
    addCommand(menu, "save", tr("&Save"), QKeySequence::Save, [*this] { files.save(); });
    addCommand(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
               [*this] { files.saveAs(); });
    menu.addSeparator();
    addCommand(menu, "screenshot", tr("Scr&eenshot…"), Qt::CTRL | Qt::Key_E, [*this] {
        saveScreenshot();
    })->setIcon(iconOf(Glyph::Camera));
    menu.addSeparator();
    addCommand(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [*this] { window.close(); });
}

void Menus::addEditMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = session.document().undoStack().createUndoAction(&menu, tr("&Undo"));
    QAction* redo = session.document().undoStack().createRedoAction(&menu, tr("&Redo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();
    addCommand(menu, "copyScreenshot", tr("&Copy Screenshot"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
               [*this] {
                   QGuiApplication::clipboard()->setImage(canvas.screenshot());
                   emit session.announced(tr("Copied the screenshot."));
               });
    menu.addSeparator();
    addSwitch(
        menu, tr("Apply Changes from the &Start"),
        [*this] { return session.changesApply() == Timing::FromStart; },
        [*this](bool on) { session.setChangesApply(on ? Timing::FromStart : Timing::Editable); });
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
    addCommand(menu, "resetView", tr("&Reset View"), Qt::CTRL | Qt::Key_0,
               [*this] { canvas.resetView(); });
    menu.addSeparator();

    addLiveMenu(menu, tr("O&verlays"), [*this](QMenu& list) {
        const SceneKind& kind = session.kind();
        const OverlaySet offered = kind.offeredOverlays(session.scene().start());
        for (std::size_t i = 0; i < kind.overlays.size(); ++i) {
            if (!offered[i]) continue;
            addOption(list, shown(kind.overlays[i].label), session.overlays()[i],
                      [*this, i] { session.setOverlays(session.overlays().flip(i)); });
        }
    });
    addSwitch(
        menu, tr("&Magnifier or Side View"), [*this] { return session.showsInset(); },
        [*this](bool on) { session.setShowsInset(on); })
        ->setShortcut(Qt::Key_M);
    addSwitch(
        menu, tr("&Legend"), [*this] { return session.showsLegend(); },
        [*this](bool on) { session.setShowsLegend(on); });
    menu.addSeparator();
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>())
        menu.addAction(dock->toggleViewAction());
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
}

void Menus::addRunMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&Run"));
    Player& player = session.player();
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         Glyph glyph, const std::function<void()>& run) {
        QAction* action = addCommand(menu, name, text, key, run);
        action->setIcon(iconOf(glyph));
        return action;
    };
    QAction* play = add("play", tr("&Play or Pause"), Qt::Key_Space, Glyph::Play,
                        [&player] { player.setPlaying(!player.isPlaying()); });
    play->setAutoRepeat(false);
    const auto showPlaying = [play, &player] {
        play->setIcon(iconOf(player.isPlaying() ? Glyph::Pause : Glyph::Play));
    };
    QObject::connect(&player, &Player::playbackChanged, play, showPlaying);
    showPlaying();

    add("nextFrame", tr("&Next Frame"), Qt::Key_Right, Glyph::Forward,
        [&player] { player.stepFrame(1); });
    add("previousFrame", tr("Pre&vious Frame"), Qt::Key_Left, Glyph::Back,
        [&player] { player.stepFrame(-1); });
    add("nextPhase", tr("Next P&hase"), Qt::SHIFT | Qt::Key_Right, Glyph::PhaseForward,
        [&player] { player.stepPhase(1); });
    add("previousPhase", tr("Previous Ph&ase"), Qt::SHIFT | Qt::Key_Left, Glyph::PhaseBack,
        [&player] { player.stepPhase(-1); });
    add("start", tr("Go to Frame &0"), Qt::Key_Home, Glyph::Start, [&player] { player.seek(0); });
    menu.addSeparator();
    add("restart", tr("&Restart"), Qt::Key_R, Glyph::Restart, [*this] { session.restart(); });
    addCommand(menu, "replay", tr("Repla&y with the Same Holds"), Qt::SHIFT | Qt::Key_R,
               [*this] { session.replay(); });
    menu.addSeparator();
    addCommand(menu, "faster", tr("&Faster"), Qt::Key_BracketRight,
               [&player] { player.setSpeed(player.speed() * 2); });
    addCommand(menu, "slower", tr("&Slower"), Qt::Key_BracketLeft,
               [&player] { player.setSpeed(player.speed() / 2); });
    menu.addSeparator();

    addLiveMenu(menu, tr("&Model"), [*this](QMenu& list) {
        const Address model = session.kind().model();
        double index = 0;
        for (const Option& option : session.scene().schema().describe(model).options) {
            addOption(list, shown(option.label), &option == &session.scene().model(),
                      [*this, model, chosen = index++] { session.setValue(model, chosen); });
        }
    });
    int digit = Qt::Key_1;
    for (const SceneKind* kind : sceneKinds()) {
        addCommand(menu, "scene", shown(kind->title), Qt::CTRL | static_cast<Qt::Key>(digit++),
                   [*this, kind] { session.switchTo(*kind); });
    }
}

void Menus::addHelpMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&Help"));
    addCommand(menu, "about", tr("&About Hillhop"), {}, [*this] {
        QMessageBox::about(&window, tr("About Hillhop"),
                           tr("Hillhop %1\nSee why a collision feels as it does, tune it, and take "
                              "the result away.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

}  // namespace hillhop
