#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>

#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"
#include "widgets/timeline/plots_view.hpp"
#include "widgets/timeline/scrubber.hpp"

namespace time_machine_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

QPoint onTimeline(const Desk& desk, FrameIndex frame, double y) {
    return QPointF(desk.find<Scrubber>("scrubber")->rows().xOf(frame), y).toPoint();
}

void dragHolds(Desk& desk, FrameIndex from, FrameIndex to) {
    desk.drag(desk.find("scrubber"), onTimeline(desk, from, TimelineRows::kHoldsY),
              onTimeline(desk, to, TimelineRows::kHoldsY));
}

void chooseFromMenu(const Desk& desk, const QString& name, const QString& text) {
    auto* menu = desk.find<QMenu>(name);
    emit menu->aboutToShow();
    for (QAction* action : menu->actions()) {
        if (action->text() == text) action->trigger();
    }
}

void doAnything(Session& session) {
    Player& player = session.player();
    switch (anyWhole(0, 7)) {
        case 0: player.seek(anyWhole(0, 260)); break;
        case 1: player.stepPhase(anyTruth() ? 1 : -1); break;
        case 2: player.setButtonDown(anyTruth()); break;
        case 3:
            session.document().change("edit",
                                      [&](Scene& scene) { makeAnyEdit(scene, player.frame()); });
            break;
        case 4: session.document().history().undo(); break;
        case 5: session.document().history().redo(); break;
        case 6: anyWhole(0, 3) == 0 ? session.replay() : player.stepFrame(1); break;
        default:
            player.setSpeed(16);
            player.setPlaying(true);
            QTest::qWait(18);
    }
}

}  // namespace

class TimeMachineTest : public QObject {
    Q_OBJECT

private slots:
    void thePlotsMenuShowsTheChoiceOfASavedView() {
        Desk desk(sceneOf("hills"));
        ViewState saved = desk.session.view();
        saved.plots.againstX = true;
        desk.session.showSaved(saved);
        QVERIFY(desk.find<QAction>("againstX")->isChecked());
    }

    void anyHistoryLeavesTheFrameOfAFreshRun() {
        QVERIFY(holdsForAll(60, [] {
            Session session(*anyRecording(200));
            Player& player = session.player();
            for (int actions = 0; actions < 20; ++actions) doAnything(session);
            player.setButtonDown(false);
            player.setPlaying(false);
            require(QTest::qWaitFor([&] { return !session.loader().isBusy(); }, 60'000), "an end");
            require(player.moment()->playhead.report() ==
                        framesOf(session.document().scene(), player.frame()).back(),
                    "the same bits");
        }));
    }

    void holdsAreDrawnMovedStretchedAndDeleted() {
        Desk desk(sceneOf("hills"));
        const auto holds = [&] { return desk.session.scene().holds(); };
        dragHolds(desk, 60, 20);
        QCOMPARE(holds(), (std::vector<Hold>{{20, 60}}));
        dragHolds(desk, 40, 140);
        QCOMPARE(holds(), (std::vector<Hold>{{120, 160}}));
        dragHolds(desk, 160, 200);
        QCOMPARE(holds(), (std::vector<Hold>{{120, 200}}));
        QTest::mouseDClick(desk.find("scrubber"), Qt::LeftButton, {},
                           onTimeline(desk, 150, TimelineRows::kHoldsY));
        QVERIFY(holds().empty());
        desk.press(Qt::Key_Z, Qt::ControlModifier, 3);
        QCOMPARE(holds(), (std::vector<Hold>{{20, 60}}));
    }

    void anEditIsVisitedAndRemovedAtItsMark() {
        Desk desk(sceneOf(
            "hills", {"model=exact", R"(edits=[{"frame":150,"key":"ball.radius","value":30}])"}));
        const QPoint mark = onTimeline(desk, 150, TimelineRows::kMarksY) + QPoint(3, 0);
        QTest::mouseClick(desk.find("scrubber"), Qt::LeftButton, {}, mark);
        QCOMPARE(desk.frame(), 150);
        desk.press(Qt::Key_Delete);
        QVERIFY(desk.session.scene().edits().empty());
    }

    void keysGoFromEventToEvent() {
        Desk desk(sceneOf("jump"));
        desk.press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(desk.frame(), 50);
        desk.press(Qt::Key_Right, Qt::ControlModifier);
        VERIFY_CONTAINS(desk.statusMessage(), "no event");
        desk.press(Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(desk.frame(), 0);
    }

    void playbackPausesOnAKindAndLoops() {
        Desk desk(sceneOf("lost-ball"));
        Player& player = desk.session.player();
        player.setSpeed(16);
        chooseFromMenu(desk, "pauseOn", "Lost");
        desk.press(Qt::Key_Space);
        QTRY_VERIFY(!player.isPlaying());
        QCOMPARE(desk.frame(), eventsOf(sceneOf("lost-ball"), 300, "lost").at(0).frame());

        desk.drag(desk.find("scrubber"), onTimeline(desk, 200, 5), onTimeline(desk, 230, 5),
                  Qt::LeftButton, Qt::ShiftModifier);
        player.seek(228);
        desk.press(Qt::Key_Space);
        QTRY_VERIFY(desk.frame() < 228);
        QVERIFY(desk.frame() >= 200 && player.furthest() <= 230);
    }

    void aFaultIsAccountedForAtAClick() {
        Desk desk(sceneOf("lost-ball"));
        desk.press(Qt::Key_F6);
        auto* list = desk.find<QListWidget>("faultList");
        QTRY_VERIFY(list->count() > 0);
        QTest::mouseClick(
            list->viewport(), Qt::LeftButton, {},
            list->visualItemRect(list->findItems("Lost", Qt::MatchEndsWith).at(0)).center());
        QCOMPARE(desk.frame(), eventsOf(sceneOf("lost-ball"), 300, "lost").at(0).frame());
        VERIFY_CONTAINS(desk.find<QLabel>("faultAccount")->text().toStdString(),
                        "The centre is 18.0 px underground: a move of 32.5 px took it through");
        const Inset inset = desk.canvas().shot().explain(desk.canvas().view()).inset.value();
        QCOMPARE(inset.title.english(), "Stepped over the ground");
        QVERIFY(inset.bounds.contains(desk.shownFrame().pose.at));
    }

    void theLostBallPresetStopsAtTheLoss() {
        Desk desk(sceneOf("hills"));
        desk.session.openPreset(*findPreset("lost-ball"));
        desk.session.player().setSpeed(16);
        QTRY_VERIFY(!desk.session.player().isPlaying());
        QCOMPARE(desk.frame(), eventsOf(sceneOf("lost-ball"), 300, "lost").at(0).frame());
        QVERIFY(desk.window.windowTitle().startsWith("The ball that classic loses"));
    }

    void aPinnedRunShowsWhatAChangeDid() {
        Desk desk(sceneOf("hills"));
        desk.press(Qt::Key_Right, {}, 30);
        desk.press(Qt::Key_P);
        desk.enter("ball.radius:field", "40");
        desk.press(Qt::Key_F7);
        desk.press(Qt::Key_Home);
        desk.click("ghost:5:divergence");
        QCOMPARE(desk.frame(), 30);
        QCOMPARE(desk.canvas().shot().ghosts.at(0).label.english(), "Pinned: Ball radius = 25");
    }

    void aGhostCanBeAddedWhileTheTimelineIsZoomedElsewhere() {
        Desk desk(sceneOf("hills"));
        desk.session.overviewBuilder().setSpan(Interval{200, 250});
        desk.press(Qt::Key_P);
        QCOMPARE(desk.session.overviewBuilder().overview().lanes, 2U);
    }

    void aPlotReadsOutAndSeeks() {
        Desk desk(sceneOf("hills"));
        desk.session.toggleGhost(ghostOf("exact"));
        desk.click("showPlots:button");
        chooseFromMenu(desk, "plotColumns", "Distance to the ghosts");
        desk.settle();
        auto* plots = desk.find<PlotsView>("plotsView");
        const QPoint pointer(plots->width() - 40, 50);
        QTest::mouseClick(plots, Qt::LeftButton, {}, pointer);
        QVERIFY(desk.frame() > 150);
        const double apart =
            distance(desk.shownFrame().pose.at,
                     framesOf(sceneOf("hills", {"model=exact"}), desk.frame()).back().pose.at);
        QCOMPARE(plots->readoutAt(pointer).at(2), "Exact  " + QString::number(apart, 'g', 6));
    }

    void aLongReplayLeavesTheWindowFreeAndIsCancelled() {
        Desk desk(sceneOf("hills"));
        desk.session.player().seek(1'000'000'000);
        QVERIFY(desk.session.loader().isBusy());
        QTRY_VERIFY(desk.find("progress")->isVisible());
        QVERIFY(desk.session.setValue(desk.session.scene().schema().address("ball.x"), 100));
        desk.choose("restart");
        QVERIFY(desk.shownFrame() == framesOf(sceneOf("hills", {"ball.x=100"}), 0).front());
    }

    void theTourLosesNoWork() {
        Desk desk(sceneOf("hills"));
        desk.enter("ball.radius:field", "33");
        desk.willAnswer({"Cancel"});
        desk.choose("tour");
        QVERIFY(!desk.find("lessonBar")->isVisible());
        QCOMPARE(desk.value("ball.radius"), 33.0);

        desk.willAnswer({"Discard"});
        desk.choose("tour");
        QVERIFY(desk.find("lessonBar")->isVisible());
        desk.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!desk.find("lessonBar")->isVisible());
    }
};

const Suite kSuite = Suite::of<TimeMachineTest, QApplication>("time_machine_test");

}  // namespace time_machine_test

#include "time_machine_test.moc"
