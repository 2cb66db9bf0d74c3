#include <QDockWidget>
#include <QMenuBar>

#include "core/io/scenes/catalog.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/panels/fit_dialog.hpp"
#include "widgets/panels/side_panel.hpp"
#include "widgets/panels/skill_panel.hpp"
#include "widgets/render/words.hpp"
#include "widgets/session/session.hpp"
#include "widgets/window/main_window.hpp"
#include "widgets/window/menu_kit.hpp"
#include "widgets/window/menus.hpp"

// The menus that move through a run and compare it with others.
namespace hillhop {

void Menus::addTransport(QMenu& menu) const {
    Player& player = session.player();
    const auto add = [&](QMenu& to, const char* name, const QString& text, const QKeySequence& key,
                         Glyph glyph, const std::function<void()>& run) {
        QAction* action = addCommand(to, name, text, key, run);
        action->setIcon(iconOf(glyph));
        return action;
    };
    QAction* play = add(menu, "play", tr("&Play or Pause"), Qt::Key_Space, Glyph::Play,
                        [&player] { player.setPlaying(!player.isPlaying()); });
    play->setAutoRepeat(false);
    const auto showPlaying = [play, &player] {
        play->setIcon(iconOf(player.isPlaying() ? Glyph::Pause : Glyph::Play));
    };
    session.watch(Change::Playback, play, showPlaying);

    add(unlisted(menu), "nextFrame", tr("&Next Frame"), Qt::Key_Right, Glyph::Forward,
        [&player] { player.stepFrame(1); });
    add(unlisted(menu), "previousFrame", tr("Pre&vious Frame"), Qt::Key_Left, Glyph::Back,
        [&player] { player.stepFrame(-1); });
    add(unlisted(menu), "nextPhase", tr("Next P&hase"), Qt::SHIFT | Qt::Key_Right,
        Glyph::PhaseForward, [&player] { player.stepPhase(1); });
    add(unlisted(menu), "previousPhase", tr("Previous Ph&ase"), Qt::SHIFT | Qt::Key_Left,
        Glyph::PhaseBack, [&player] { player.stepPhase(-1); });
    add(unlisted(menu), "start", tr("Go to Frame &0"), Qt::Key_Home, Glyph::Start,
        [&player] { player.seek(0); });
    add(menu, "restart", tr("&Restart"), Qt::Key_R, Glyph::Restart, [*this] { session.restart(); });
    addCommand(menu, "replay", tr("Repla&y with the Same Presses"), Qt::SHIFT | Qt::Key_R,
               [*this] { session.replay(); });
}

void Menus::addEventsAndLoop(QMenu& menu) const {
    Player& player = session.player();
    const auto stepToEvent = [*this](int direction) {
        session.player().stepToEvent(direction, session.overviewBuilder().overview());
    };
    addCommand(unlisted(menu), "nextEvent", tr("Next &Event"), Qt::CTRL | Qt::Key_Right,
               [=] { stepToEvent(1); });
    addCommand(unlisted(menu), "previousEvent", tr("Previous Even&t"), Qt::CTRL | Qt::Key_Left,
               [=] { stepToEvent(-1); });
    addLiveMenu(menu, tr("Pa&use On"), [*this, &player](QMenu& list) {
        for (const EventType* type : session.kind().events) {
            addOption(list, shown(type->label), player.pausesOn().has(*type), [&player, type] {
                EventSet types = player.pausesOn();
                types.toggle(*type);
                player.setPausesOn(types);
            });
        }
    })->setObjectName("pauseOn");
    addCommand(unlisted(menu), "loopFrom", tr("Loop from Here"), Qt::Key_I, [*this, &player] {
        const auto end = static_cast<FrameIndex>(session.overviewBuilder().extent().to);
        player.setLoop(FrameRange{
            player.frame(),
            player.loop() && player.loop()->to > player.frame() ? player.loop()->to : end});
    });
    addCommand(unlisted(menu), "loopTo", tr("Loop to Here"), Qt::Key_O, [&player] {
        player.setLoop(FrameRange{
            player.loop() && player.loop()->from < player.frame() ? player.loop()->from : 0,
            player.frame()});
    });
    addCommand(unlisted(menu), "loopOff", tr("Stop &Looping"), Qt::Key_L,
               [&player] { player.setLoop({}); });
}

void Menus::addPilotSwitch(QMenu& menu) const {
    QAction* action = addCommand(menu, "pilot", tr("A&utoplay"), Qt::Key_G, [*this] {
        const bool on = !session.autopilot().isOn();
        session.autopilot().setOn(on);
        if (!on) return;
        session.player().setPlaying(true);
        session.messages().say(
            tr("Hillhop presses the button for you. Press it yourself to take over."));
        auto* side = window.findChild<SidePanel*>();
        if (!window.isPresenting() && side->parentWidget()->isHidden())
            side->showPage(side->indexOf(side->findChild<SkillPanel*>()));
    });
    checkWhile(action, session, Change::Pilot, [*this] { return session.autopilot().isOn(); });
    action->setToolTip(
        tr("A pilot presses the button for you. The Skill page chooses how well. (G)"));
}

void Menus::addRunMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&Run"));
    Player& player = session.player();
    addTransport(menu);
    addPilotSwitch(menu);
    addEventsAndLoop(menu);
    addCommand(unlisted(menu), "faster", tr("&Faster"), Qt::Key_BracketRight,
               [&player] { player.setSpeed(player.speed() * 2); });
    addCommand(unlisted(menu), "slower", tr("&Slower"), Qt::Key_BracketLeft,
               [&player] { player.setSpeed(player.speed() / 2); });

    addLiveMenu(unlisted(menu), tr("&Model"), [*this](QMenu& list) {
        const Address model = session.kind().model();
        double index = 0;
        for (const SharedModelSpec& spec : session.kind().models) {
            const double chosen = index++;
            if (!session.scene().offers(*spec)) continue;
            addOption(list, shown(spec->label), spec == session.scene().model(),
                      [*this, model, chosen] { session.setValue(model, chosen); });
        }
    });
    int digit = Qt::Key_1;
    for (const SceneKind* kind : sceneKinds()) {
        addCommand(unlisted(menu), "scene", shown(kind->title),
                   Qt::CTRL | static_cast<Qt::Key>(digit++),
                   [*this, kind] { session.switchTo(*kind); });
    }
}

void Menus::addCompareMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&Compare"));
    addCommand(menu, "pinRun", tr("&Pin This Run as a Ghost"), Qt::Key_P,
               [*this] { session.pinRun(); });
    addLiveMenu(menu, tr("&Ghost of a Model"), [*this](QMenu& list) {
        for (const SharedModelSpec& model : session.kind().models) {
            if (!session.scene().offers(*model)) continue;
            addOption(list, shown(model->label), session.laneOf({model}).has_value(),
                      [*this, model] { session.toggleGhost({model}); });
        }
    });
    QAction* truePath = addCommand(unlisted(menu), "truePath", tr("Start the &True Path from Here"),
                                   {}, [*this] { session.startTruePath(); });
    enableWhile(truePath, session, Change::Kind, [*this] { return session.hasTruePath(); });
    addCommand(menu, "clearGhosts", tr("&Remove All Ghosts"), Qt::SHIFT | Qt::Key_P,
               [*this] { session.setGhosts({}); });
    QMenu* fits = addLiveMenu(menu, tr("&Fit to a Ghost"), [*this](QMenu& list) {
        FitDialog::addChoices(list, session, &window);
    });
    fits->setObjectName("fitToGhost");
    enableWhile(fits->menuAction(), session, Change::Ghosts | Change::Scene, [*this] {
        return !session.view().ghosts.empty() || session.scene().model()->playsLog();
    });
}

}  // namespace hillhop
