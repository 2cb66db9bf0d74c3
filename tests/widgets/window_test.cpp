#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>

#include "core/io/scenes/scene_source.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "widgets/export/figure_renderer.hpp"
#include "widgets/panels/readings_view.hpp"
#include "widgets/render/labels.hpp"

namespace window_test {

using namespace hillhop;
using namespace hillhop::test;

class WindowTest : public QObject {
    Q_OBJECT

private slots:

    void keysStepFramesAndPhases() {
        Desk desk(sceneOf("close-up"));
        const Player& player = desk.session.player();
        desk.press(Qt::Key_Right, {}, 6);
        desk.press(Qt::Key_Left);
        QCOMPARE(desk.frame(), 5);
        desk.press(Qt::Key_Right, Qt::ShiftModifier, 4);
        QCOMPARE(desk.frame(), 6);
        QCOMPARE(player.instant().phase, 3U);
        QVERIFY(desk.find<ReadingsView>("readings")->asText().contains("Correction length\t"));
        desk.press(Qt::Key_Left, Qt::ShiftModifier, 4);
        QCOMPARE(desk.frame(), 5);
        desk.press(Qt::Key_Home);
        QCOMPARE(desk.frame(), 0);
    }

    void spacePlaysEvenWithAButtonFocused() {
        Desk desk(sceneOf("hills"));
        desk.find("terrain.waves:add")->setFocus();
        desk.press(Qt::Key_Space);
        QTRY_VERIFY(desk.frame() > 2);
        desk.press(Qt::Key_Right);
        QVERIFY(!desk.session.player().isPlaying());
        QCOMPARE(desk.session.player().instant().blend, 1.0);
        QVERIFY(desk.session.scene() == *sceneOf("hills"));
    }

    void aSliderChangesThePausedPictureAsOneStep() {
        Desk desk(sceneOf("hills"));
        desk.press(Qt::Key_Right, {}, 20);
        const QImage before = desk.canvas().grab().toImage();
        desk.dragSlider("ball.radius", 15);
        const double first = desk.value("ball.radius");
        QVERIFY(first > 30);
        QVERIFY(desk.canvas().grab().toImage() != before);
        QCOMPARE(desk.session.scene().edits().at(0).frame, 20);

        desk.dragSlider("ball.radius", 10);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.value("ball.radius"), first);
        desk.press(Qt::Key_Left);
        QCOMPARE(desk.find<QLineEdit>("ball.radius:field")->text(), "25");
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.canvas().grab().toImage(), before);
    }

    void theSpeedRangeHasTwoHandlesThatDoNotCross() {
        Desk desk(sceneOf("hills"));
        desk.dragSlider("speed.min", -500, 1);
        QCOMPARE(desk.value("speed.max"), 2.0);
        QCOMPARE(desk.value("speed.min"), 2.0);
    }

    void fieldsAreExactAndRefuseWithAReason() {
        Desk desk(sceneOf("hills"));
        desk.enter("ball.radius:field", "123.456789012");
        QVERIFY(desk.value("ball.radius") == 123.456789012);
        desk.enter("ball.radius:field", "900");
        VERIFY_CONTAINS(desk.statusMessage(),
                        "Ball radius: 900 is out of range; allowed: 0.5 to 500");
        desk.enter("ball.radius:field", "<b>x");
        VERIFY_CONTAINS(desk.statusMessage(), "\"<b>x\" is not a number");
        desk.find("ball.radius:field")->setFocus();
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.value("ball.radius"), 25.0);
    }

    void typingDuringPlaybackReplacesTheNumber() {
        Desk desk(sceneOf("hills"));
        QWidget* field = desk.find("frameField");
        desk.press(Qt::Key_Space);
        field->setFocus(Qt::MouseFocusReason);
        QTRY_VERIFY(desk.frame() > 3);
        QTest::keyClicks(field, "560", {}, 40);
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(desk.frame(), 560);
    }

    void newsOfOneSceneDoesNotOutliveIt() {
        Desk desk(sceneOf("hills"));
        desk.session.openPreset(*findPreset("bounce"));
        VERIFY_CONTAINS(desk.statusMessage(), "Endless bounces");
        desk.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(desk.statusMessage(), "");
    }

    void aScreenshotsLegendIsThatOfAStill() {
        Desk desk(sceneOf("hills"));
        const QImage rendered =
            FigureRenderer(desk.canvas().viewed(), {.size = desk.canvas().size()})
                .still()
                .toImage(desk.canvas().size());
        QCOMPARE(desk.canvas().screenshot(), rendered);
    }

    void wavesAreAddedAndRemoved() {
        Desk desk(sceneOf("hills"));
        const ParamId waves = desk.session.scene().schema().address("terrain.waves").param;
        desk.click("terrain.waves:add");
        QCOMPARE(desk.session.values().rows(waves).size(), 2U);
        desk.click("terrain.waves.0:remove");
        QCOMPARE(desk.session.values().rows(waves)[0][0], 20.0);
        desk.click("terrain.waves.0.amplitude:reset");
        QCOMPARE(desk.session.values().rows(waves)[0][0], 50.0);
    }

    void theModelHidesWhatItIgnores() {
        Desk desk(sceneOf("hills"));
        desk.click("showAll");
        QVERIFY(!desk.find("classic.wrap:field")->isVisible());
        QTest::keyClick(desk.find("model:choice"), Qt::Key_Up);
        QCOMPARE(desk.session.scene().model()->key, "classic");
        QVERIFY(desk.find("classic.wrap:field")->isVisible());
        QVERIFY(!desk.find("material.friction:field")->isVisible());
    }

    void theDownKeyRecordsAHoldDespiteAutoRepeat() {
        Desk desk(sceneOf("hills", {"holds=[[50,60]]"}));
        desk.press(Qt::Key_Right, {}, 2);
        QTest::keyPress(&desk.canvas(), Qt::Key_Down);
        QKeyEvent repeat(QEvent::KeyRelease, Qt::Key_Down, {}, {}, true);
        QCoreApplication::sendEvent(&desk.canvas(), &repeat);
        desk.press(Qt::Key_Right, {}, 5);
        QEvent lostFocus(QEvent::WindowDeactivate);
        QCoreApplication::sendEvent(&desk.window, &lostFocus);
        QCOMPARE(desk.session.scene().holds(), (std::vector<Hold>{{2, 7}}));
    }

    void aReleaseAndPressAtOneInstantAreAutoRepeatToo() {
        Desk desk(sceneOf("hills"));
        const auto send = [&](QEvent::Type type, quint64 millis) {
            QKeyEvent key(type, Qt::Key_Down, {});
            key.setTimestamp(millis);
            QCoreApplication::sendEvent(&desk.canvas(), &key);
            desk.press(Qt::Key_Right, {}, 2);
        };
        send(QEvent::KeyPress, 100);
        VERIFY_CONTAINS(desk.statusMessage(), "Paused");
        send(QEvent::KeyRelease, 700);
        send(QEvent::KeyPress, 700);
        send(QEvent::KeyRelease, 900);
        send(QEvent::KeyPress, 950);
        send(QEvent::KeyRelease, 990);
        QCOMPARE(desk.session.scene().holds(), (std::vector<Hold>{{0, 6}, {8, 10}}));
        QCOMPARE(desk.session.document().history().count(), 2);
    }

    void aResetGoesBackToTheSceneAsOpened() {
        Desk desk(sceneOf("hills", {"ball.radius=40"}));
        QVERIFY(!desk.find("ball.radius:reset")->isEnabled());
        desk.enter("ball.radius:field", "30");
        desk.click("ball.radius:reset");
        QCOMPARE(desk.value("ball.radius"), 40.0);
    }

    void enterInAClickedFieldHandsTheKeysBack() {
        Desk desk(sceneOf("hills"));
        QWidget* field = desk.find("ball.radius:field");
        field->setFocus(Qt::MouseFocusReason);
        QTest::keyClick(field, Qt::Key_Return);
        desk.press(Qt::Key_Right);
        QCOMPARE(desk.frame(), 1);
    }

    void restartAndReplayTakeTheCurrentValues() {
        Desk desk(sceneOf(
            "hills", {"holds=[[3,9]]", R"(edits=[{"frame":5,"key":"ball.radius","value":30}])"}));
        desk.press(Qt::Key_Right, {}, 10);
        desk.press(Qt::Key_R, Qt::ShiftModifier);
        QVERIFY(desk.session.scene() == *sceneOf("hills", {"holds=[[3,9]]", "ball.radius=30"}));
        QCOMPARE(desk.frame(), 0);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.frame(), 10);
        desk.press(Qt::Key_R);
        QVERIFY(desk.session.scene() == *sceneOf("hills", {"ball.radius=30"}));
    }

    void theStartIsDraggedOnTheCanvas() {
        Desk desk(sceneOf("hills"));
        desk.drag(&desk.canvas(), desk.onCanvas({210, 300}), desk.onCanvas({150, 240}));
        VERIFY_NEAR(desk.value("ball.x"), 150, 2);
        VERIFY_NEAR(desk.value("ball.y"), 240, 2);
        QCOMPARE(desk.session.document().history().count(), 1);
    }

    void pointsAreDraggedAddedDeletedAndSketched() {
        Desk desk(sceneOf("hills",
                          {"terrain.kind=points", "terrain.points=[[0,400],[300,420],[500,400]]"}));
        const auto points = [&] {
            return desk.session.values().rows(
                desk.session.scene().schema().address("terrain.points").param);
        };
        desk.drag(&desk.canvas(), desk.onCanvas({300, 420}), desk.onCanvas({600, 420}));
        QVERIFY(points()[1][0] > 497 && points()[1][0] < 500);
        QTest::mouseClick(&desk.canvas(), Qt::LeftButton, Qt::ControlModifier,
                          desk.onCanvas({100, 450}));
        QCOMPARE(points().size(), 4U);
        VERIFY_NEAR(points()[1][1], 450, 2);
        QTest::mouseClick(&desk.canvas(), Qt::LeftButton, Qt::ControlModifier,
                          desk.onCanvas({100, 450}));
        QCOMPARE(points().size(), 3U);
        desk.drag(&desk.canvas(), desk.onCanvas({560, 380}), desk.onCanvas({240, 460}),
                  Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(points().size(), 10U);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(points().size(), 3U);
    }

    void thePresentGroundBecomesPoints() {
        Desk desk(sceneOf("hills", {"model=exact"}));
        const Vec2 before = framesOf(desk.session.document().scene(), 20).back().pose.at;
        desk.click("tool:Edit this ground as points");
        QVERIFY(desk.find("terrain.smooth:toggle")->isVisible());
        desk.press(Qt::Key_Right, {}, 20);
        VERIFY_NEAR(distance(desk.shownFrame().pose.at, before), 0, 5);
    }

    void zoomsAboutThePointerPansAndFollowsAgain() {
        Desk desk(sceneOf("hills"));
        Canvas& canvas = desk.canvas();
        const QPointF pointer(100, 400);
        const View first = canvas.view();
        QWheelEvent wheel(pointer, pointer, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&canvas, &wheel);
        QVERIFY(canvas.view().scale > 1.5 * first.scale);
        VERIFY_NEAR(distance(canvas.view().toWorld(pointer), first.toWorld(pointer)), 0, 1e-9);

        desk.drag(&canvas, {300, 300}, {200, 300}, Qt::RightButton);
        const Vec2 panned = canvas.view().centre;
        desk.press(Qt::Key_Right, {}, 90);
        QVERIFY(canvas.view().centre == panned);
        desk.press(Qt::Key_F);
        QVERIFY(canvas.view().visible().contains(desk.shownFrame().pose.at));
    }

    void labelsOfOnePointStayApart() {
        const QRectF area(0, 0, 200, 200);
        const std::vector<QRectF> boxes =
            placeLabels(std::vector<ScreenLabel>(5, {{190, 100}, {1, 0}, "A", {}}), area);
        for (const QRectF& box : boxes) {
            QVERIFY(area.contains(box));
            QCOMPARE(std::ranges::count_if(
                         boxes, [&](const QRectF& other) { return box.intersects(other); }),
                     1);
        }
    }

    void wordsKeepOffBodiesAndAreNotRepeated() {
        const QRectF body(70, 70, 60, 60);
        const std::vector<QRectF> boxes = placeLabels({{{100, 100}, {0, -1}, "ghost", {}},
                                                       {{100, 100}, {}, "zone", {}},
                                                       {{40, 180}, {}, "zone", {}},
                                                       {{160, 180}, {}, "zone", {}}},
                                                      {0, 0, 200, 200}, {.bodies = {body}});
        QVERIFY(!boxes[0].isEmpty() && !boxes[0].intersects(body));
        QVERIFY(boxes[1].isEmpty() && !boxes[2].isEmpty() && boxes[3].isEmpty());
    }

    void screenshotsAreWrittenAndCopied() {
        Desk desk(sceneOf("hills"));
        desk.willAnswer({desk.file("shot")});
        desk.press(Qt::Key_E, Qt::ControlModifier);
        const QImage written(desk.file("shot.png"));
        QCOMPARE(written.size(), desk.canvas().size());
        desk.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QGuiApplication::clipboard()->image().convertToFormat(written.format()), written);

        desk.willAnswer({desk.file("none/shot.png"), "OK"});
        desk.press(Qt::Key_E, Qt::ControlModifier);
        VERIFY_CONTAINS(desk.messages(), "none/shot.png: No such file or directory");
    }

    void savingOffersTheValuesOrTheRecording() {
        const SharedScene recording =
            sceneOf("hills", {R"(edits=[{"frame":1,"key":"ball.radius","value":30}])"});
        Desk desk(recording);
        const std::string path = desk.file("a.json").toStdString();
        desk.press(Qt::Key_Right);
        desk.willAnswer({desk.file("a.json"), "Current Values"});
        desk.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(*loadScene(path).scene == *sceneOf("hills", {"ball.radius=30"}));
        QVERIFY(!desk.window.isWindowModified() && !desk.find("ball.radius:reset")->isEnabled());
        desk.willAnswer({"Whole Recording"});
        desk.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(*loadScene(path).scene == *recording);

        desk.press(Qt::Key_Home);
        desk.willAnswer({"Current Values"});
        desk.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(desk.messages(), "leave out the later changes, up to frame 1");
        QVERIFY(desk.window.isWindowModified());
    }

    void aBrokenFileLeavesTheSceneAlone() {
        Desk desk(sceneOf("close-up"));
        writeFile(desk.file("bad.json"), R"({"ball": {"raduis": 3}})");
        desk.willAnswer({desk.file("bad.json"), "OK"});
        desk.press(Qt::Key_O, Qt::ControlModifier);
        VERIFY_CONTAINS(desk.messages(), "bad.json: ball.raduis: unknown key");
        QVERIFY(desk.session.scene() == *sceneOf("close-up"));
    }
};

const Suite kSuite = Suite::of<WindowTest, QApplication>("window_test");

}  // namespace window_test

#include "window_test.moc"
