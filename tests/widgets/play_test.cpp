#include <QApplication>
#include <QComboBox>
#include <QTest>

#include "core/analysis/pilot.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "widgets/panels/readings_view.hpp"

namespace play_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

constexpr int kPatienceMillis = 600'000;

int pixelsOf(Desk& desk, Role role) {
    const QImage image = desk.canvas().grab().toImage();
    const QRgb colour = Theme().style(role).fill.rgb();
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) count += image.pixel(x, y) == colour ? 1 : 0;
    }
    return count;
}

/// Switches a quick pilot on, with the skill figures out of sight, and pauses.
void handOver(Desk& desk, PilotKind kind) {
    desk.session.autopilot().setPilot({kind});
    desk.press(Qt::Key_F5);
    desk.click("pilot:button");
    desk.press(Qt::Key_Space);
    desk.press(Qt::Key_Home);
}

bool isPlayedBy(const Desk& desk, PilotKind kind) {
    return desk.session.scene() == piloted(desk.session.scene(), {kind}, kUsualSkillFrames);
}

}  // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void thePilotFollowsAChangeAndIsUndoneWithIt() {
        Desk desk(sceneOf("jump", {"holds=[[70,90]]"}));
        handOver(desk, PilotKind::Best);
        const Scene first = desk.session.scene();
        QVERIFY(isPlayedBy(desk, PilotKind::Best));

        desk.enter("jump.gap:field", "300");
        desk.settle();
        QVERIFY(isPlayedBy(desk, PilotKind::Best) && desk.session.scene().holds() != first.holds());

        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.session.scene() == first && desk.session.autopilot().isOn());
        desk.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(desk.value("jump.gap") == 300 && isPlayedBy(desk, PilotKind::Best));
    }

    void undoingThePilotBringsBackTheUsersRun_data() { addCases({"dive", "jump"}); }
    void undoingThePilotBringsBackTheUsersRun() {
        const SharedScene own = sceneOf(QTest::currentDataTag());
        Desk desk(own);
        handOver(desk, PilotKind::Random);
        QVERIFY(desk.session.scene() != *own);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.session.scene() == *own && !desk.session.autopilot().isOn());
    }

    void aPressTakesOver() {
        Desk desk(sceneOf("wings"));
        handOver(desk, PilotKind::Random);
        Scene expected = desk.session.scene();
        desk.press(Qt::Key_Right, {}, 50);
        QTest::mousePress(&desk.canvas(), Qt::LeftButton, {}, {300, 20});
        desk.press(Qt::Key_Right, {}, 5);
        QTest::mouseRelease(&desk.canvas(), Qt::LeftButton, {}, {300, 20});
        expected.clearHolds({50, kLastFrame});
        expected.addHold({50, 55});
        QVERIFY(!desk.session.autopilot().isOn());
        QCOMPARE(desk.session.scene().holds(), expected.holds());
    }

    void thePilotStaysAheadOfTheView() {
        Desk desk(sceneOf("wings"));
        handOver(desk, PilotKind::Always);
        desk.session.player().seek(5000);
        desk.settle();
        QVERIFY(desk.session.scene().isHeld(5400));
    }

    void theSkillFiguresFollowTheSettings() {
        Desk desk(sceneOf("jump"));
        desk.press(Qt::Key_F9);
        const auto* figures = desk.find<ReadingsView>("skillFigures");
        QTRY_VERIFY_WITH_TIMEOUT(figures->asText().contains("Release window\t200 ms"),
                                 kPatienceMillis);
        desk.enter("box.length:field", "112");
        QTRY_VERIFY_WITH_TIMEOUT(figures->asText().contains("Release window\t280 ms"),
                                 kPatienceMillis);
        desk.enter("pilotError", "-5");
        VERIFY_CONTAINS(desk.statusMessage(), "A human's error");
    }

    void theMapColoursASkillField() {
        Desk desk(sceneOf("jump"));
        desk.press(Qt::Key_F8);
        auto* field = desk.find<QComboBox>("mapField");
        for (int down = 0; down < 5; ++down) QTest::keyClick(field, Qt::Key_Down);
        desk.enter("mapFrames", "1");
        desk.click("mapStart");
        const MapBuilder& builder = desk.session.mapBuilder();
        QTRY_VERIFY_WITH_TIMEOUT(builder.map() && !builder.isBusy(), kPatienceMillis);
        QCOMPARE(builder.map()->column().key, "window_ms");
        const RunIndex run = builder.map()->runAt({4, 4});
        const Cells skill = measureSkill(*builder.map()->sweep().sceneAt(run), {}, 1).cells;
        VERIFY_CONTAINS(builder.map()->describe(run).toStdString(),
                        "Release window (ms) = " + std::to_string(std::lround(skill[0].value())));
    }

    void theConstructionIsOneKeyAwayAndInEveryPhase() {
        Desk desk(sceneOf("hills"));
        desk.session.openPreset(*findPreset("wings"));
        desk.press(Qt::Key_Right);
        QVERIFY(pixelsOf(desk, Role::Bird) > 0 && pixelsOf(desk, Role::Ground) == 0);
        desk.press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(pixelsOf(desk, Role::Ground) > 0);
        desk.press(Qt::Key_Right);
        QCOMPARE(pixelsOf(desk, Role::Ground), 0);

        desk.willAnswer({desk.file("game.json")});
        desk.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadScene(desk.file("game.json").toStdString()).view.isPlayView);
        desk.press(Qt::Key_V);
        QVERIFY(pixelsOf(desk, Role::Bird) == 0 && pixelsOf(desk, Role::Ground) > 0);
    }

    void aPressShowsInTheNextPaint() {
        Desk desk(sceneOf("wings"));
        desk.press(Qt::Key_V);
        QCOMPARE(pixelsOf(desk, Role::BirdHeld), 0);
        QTest::keyPress(&desk.canvas(), Qt::Key_Down);
        QVERIFY(pixelsOf(desk, Role::BirdHeld) > 0);
        QCOMPARE(desk.frame(), 0);
    }

    void theMeterIsInItsWindowExactlyWhenTheJumpLands() {
        for (const FrameIndex hold : {19, 20, 30, 31}) {
            Scene scene = *sceneOf("jump", {"jump.distance=0"});
            scene.addHold({0, hold});
            Run run(share(scene));
            const Picture picture = run.at(hold)
                                        .explainer()
                                        ->explain({.overlays = scene.kind().defaultOverlays()})
                                        .foreground;
            const auto extentOf = [&](Role role) {
                return std::ranges::find(picture.shapes, role, &Shape::role)->bounds().y;
            };
            QCOMPARE(extentOf(Role::MeterWindow).contains(extentOf(Role::MeterLevel).from),
                     summaryOf(run.scene(), 100, "score") == 1);
        }
    }
};

const Suite kSuite = Suite::of<PlayTest, QApplication>("play_test");

}  // namespace play_test

#include "play_test.moc"
