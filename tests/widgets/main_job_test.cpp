#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QToolButton>

#include "core/hills/arcade/overlays.hpp"
#include "core/io/scenes/presets.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "widgets/controls/slider.hpp"
#include "widgets/render/inset.hpp"

namespace main_job_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

int areaOf(const QWidget& widget) {
    return widget.width() * widget.height();
}

}  // namespace

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void thePictureComesFirst_data() { addCases({"hills", "jump"}); }
    void thePictureComesFirst() {
        Desk desk(sceneOf(QTest::currentDataTag()));
        // The second is a 1920×1080 screen at 200 %.
        for (const auto& [size, percent] :
             {std::pair(QSize(1366, 768), 50), {QSize(960, 540), 40}}) {
            desk.window.resize(size);
            QCoreApplication::processEvents();
            QCOMPARE(desk.window.size(), size);
            QVERIFY(100 * areaOf(desk.canvas()) >= percent * areaOf(desk.window));
            for (const Slider* slider : desk.window.findChildren<Slider*>())
                QVERIFY(!slider->isVisible() || slider->track().size() >= 200);
        }
    }

    void theFirstSliderIsThreeTabsAway_data() { addCases({"hills", "jump"}); }
    void theFirstSliderIsThreeTabsAway() {
        Desk desk(sceneOf(QTest::currentDataTag()));
        for (int tabs = 0; tabs < 3 && qobject_cast<Slider*>(desk.window.focusWidget()) == nullptr;
             ++tabs)
            desk.press(Qt::Key_Tab);
        QVERIFY(qobject_cast<Slider*>(desk.window.focusWidget()) != nullptr);
    }

    void theOtherSettingsAreFoundOrShown() {
        Desk desk(sceneOf("hills"));
        const QWidget* dive = desk.find("gravity.dive:slider");
        QVERIFY(!dive->isVisible());
        desk.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(desk.window.focusWidget(), "DIVE grav");
        QVERIFY(dive->isVisible() && !desk.find("ball.radius:slider")->isVisible());
        desk.find<QLineEdit>("search")->clear();
        desk.click("showAll");
        QVERIFY(dive->isVisible() && desk.find("ball.radius:slider")->isVisible());
    }

    void shiftDragsTenTimesFiner() {
        Desk desk(sceneOf("hills"));
        desk.dragSlider("ball.radius", 100);
        const double coarse = desk.value("ball.radius") - 25;
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        desk.dragSlider("ball.radius", 100, 0, Qt::ShiftModifier);
        QVERIFY(coarse > 20);
        VERIFY_NEAR(desk.value("ball.radius") - 25, coarse / 10, coarse / 200);
    }

    void handlesThatMeetComeApartEitherWay() {
        Desk desk(sceneOf("hills", {"speed.min=10", "speed.max=10"}));
        desk.dragSlider("speed.min", 20);
        QVERIFY(desk.value("speed.min") == 10 && desk.value("speed.max") > 10);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        desk.dragSlider("speed.min", -20);
        QVERIFY(desk.value("speed.min") < 10 && desk.value("speed.max") == 10);
    }

    void theBallIsPickedUpAsOneStep() {
        Desk desk(sceneOf("hills"));
        desk.press(Qt::Key_Right, {}, 5);
        const Vec2 centre = desk.shownFrame().pose.at;
        const Vec2 target = centre + Vec2(120, -80);
        desk.drag(&desk.canvas(), desk.onCanvas(centre), desk.onCanvas(target));
        VERIFY_NEAR(distance(desk.shownFrame().pose.at, target), 0, 3);
        QCOMPARE(desk.session.scene().placements().at(0).frame, 5);
        QVERIFY(desk.session.scene().holds().empty());
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.session.scene() == *sceneOf("hills"));
    }

    void theVelocityIsDraggedByItsTip() {
        Desk desk(sceneOf("hills"));
        desk.press(Qt::Key_Right, {}, 5);
        const Vec2 centre = desk.shownFrame().pose.at;
        const std::vector<Handle> handles =
            desk.canvas().shot().explain(desk.canvas().view()).handles;
        const auto tip = std::ranges::find(handles, Grip::Velocity, &Handle::grip);
        QVERIFY(tip != handles.end());
        desk.drag(&desk.canvas(), desk.onCanvas(tip->at),
                  desk.onCanvas(centre + tip->framesOfVelocity * Vec2(12, -9)));
        VERIFY_NEAR(cellOf(desk.shownFrame(), "vx"), 12, 0.5);
        VERIFY_NEAR(cellOf(desk.shownFrame(), "vy"), -9, 0.5);
        VERIFY_NEAR(distance(desk.shownFrame().pose.at, centre), 0, 1e-6);
    }

    void aHandleShowsNearThePointerButInNoScreenshot() {
        Desk desk(sceneOf("hills"));
        moveMouse(&desk.canvas(), {5, 5});
        const QImage plain = desk.canvas().grab().toImage();
        const QImage screenshot = desk.canvas().screenshot();
        moveMouse(&desk.canvas(), desk.onCanvas({215, 300}));
        QVERIFY(desk.canvas().grab().toImage() != plain);
        QCOMPARE(desk.canvas().screenshot(), screenshot);
    }

    void theLegendSwitchesAnOverlay() {
        Desk desk(sceneOf("hills"));
        for (const bool expected : {false, true}) {
            desk.clickInLegend(hills::kChordOverlay);
            QCOMPARE(desk.session.view().overlays.has(hills::kChordOverlay), expected);
        }
        QVERIFY(desk.session.scene().holds().empty());
    }

    void aSavedSceneComesBackAsItWasLeft() {
        Desk desk(sceneOf("hills"));
        desk.press(Qt::Key_Right, {}, 17);
        desk.press(Qt::Key_BracketLeft);
        desk.press(Qt::Key_Plus, Qt::ControlModifier);
        desk.press(Qt::Key_P);
        desk.clickInLegend(hills::kSamplesOverlay);
        desk.click("showPlots:button");
        desk.click("ball.radius:pin");
        const ViewState left = desk.session.view();
        const QImage picture = desk.canvas().screenshot();
        desk.willAnswer({desk.file("left.json")});
        desk.press(Qt::Key_S, Qt::ControlModifier);

        desk.click("showPlots:button");
        desk.session.openPreset(*findPreset("bounce"));
        desk.drop(desk.file("left.json"));
        const ViewState& view = desk.session.view();
        QVERIFY(view.frame == 17 && view.speed == 0.5 && view.ghosts.size() == 1);
        QVERIFY(view.camera == left.camera && view.overlays == left.overlays);
        QCOMPARE(view.pinnedSliders, left.pinnedSliders);
        QVERIFY(desk.find("plots")->isVisible() && !desk.session.player().isPlaying());
        QCoreApplication::processEvents();
        QCOMPARE(desk.canvas().screenshot(), picture);
    }

    void pagesOpenWhenAskedForAndTheLayoutIsReset() {
        Desk desk(sceneOf("hills"));
        QVERIFY(!desk.find("side")->isVisible() && !desk.find("plots")->isVisible());
        desk.click("pages:button");
        desk.click("showPlots:button");
        QVERIFY(desk.find("side")->isVisible() && desk.find("plots")->isVisible());
        desk.choose("resetLayout");
        QVERIFY(!desk.find("side")->isVisible() && !desk.find("plots")->isVisible());
    }

    void aPresentationHasThePinnedSlidersAndKeepsItsKeys() {
        Desk desk(sceneOf("hills"));
        for (const char* key :
             {"ball.radius", "speed.min", "terrain.waves.0.phase", "terrain.waves.0.amplitude"})
            desk.click(key + QString(":pin"));
        desk.press(Qt::Key_F11);
        QVERIFY(!desk.find("parameters")->isVisible() && !desk.window.menuBar()->isVisible());
        QCOMPARE(desk.find("pinnedSliders")->findChildren<Slider*>().size(), 3);
        desk.press(Qt::Key_Right);
        QCOMPARE(desk.frame(), 1);
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.find("parameters")->isVisible() && !desk.find("pinnedSliders")->isVisible());
    }

    void theGalleryHasFewTilesAndListsEveryPreset() {
        Desk desk(sceneOf("hills"));
        std::size_t listed = 0;
        qsizetype tiles = 0;
        desk.onDialog = [&](QDialog& gallery) {
            for (const Preset& preset : presets()) {
                const QString name =
                    "preset " + QString::fromUtf8(preset.key.data(), std::ssize(preset.key));
                listed += gallery.findChildren<QAction*>(name).size() == 1 ? 1 : 0;
            }
            tiles = gallery.findChildren<QToolButton*>(QRegularExpression("^preset:")).size();
            QTest::mouseClick(gallery.findChild<QToolButton*>("preset:lost-ball"), Qt::LeftButton);
        };
        desk.willAnswer({});
        desk.click("presets:button");
        QCOMPARE(listed, presets().size());
        QVERIFY(desk.session.scene() == *sceneOf("lost-ball"));
        QVERIFY(tiles <= 24);
    }

    void theTourHasTheUserDoTheJobAndEndsOnItsScene() {
        Desk desk(sceneOf("hills"));
        desk.choose("tour");
        const auto isAtStep = [&](int step) {
            return !desk.session.player().isPlaying() &&
                   desk.find<QLabel>("lessonProgress")->text() ==
                       QString("Lesson: step %1 of 4").arg(step);
        };
        QVERIFY(isAtStep(1));
        desk.dragSlider("terrain.waves.0.amplitude", 10);
        desk.session.player().setSpeed(2);
        QTest::keyPress(&desk.canvas(), Qt::Key_Down);
        desk.click("lessonPlay");
        QTRY_VERIFY(isAtStep(3));
        QTest::keyRelease(&desk.canvas(), Qt::Key_Down);
        const Player& player = desk.session.player();
        QCOMPARE(phaseKeyOf(player.moment()->playhead, player.instant().phase), "correct");
        desk.willAnswer({desk.file("tour.png")});
        desk.click("screenshot:button");
        QVERIFY(QFile::exists(desk.file("tour.png")));
        desk.click("lessonNext");
        QVERIFY(isAtStep(4));
        const Scene made = desk.session.scene().withoutAnnotations();
        desk.choose("clearNotes");
        QVERIFY(!desk.find("lessonBar")->isVisible() && desk.session.scene() == made &&
                !made.holds().empty());
    }

    void theConstructionFollowsASliderAtEveryMove_data() {
        addCases({"from this frame", "from the start"});
    }
    void theConstructionFollowsASliderAtEveryMove() {
        const bool isEdit = QTest::currentDataTag() == std::string_view("from this frame");
        for (const QString key : {"terrain.waves.0.amplitude", "ball.radius"}) {
            Desk desk(sceneOf("method"));
            desk.session.setChangesApply(isEdit ? Timing::Editable : Timing::FromStart);
            desk.press(Qt::Key_Right, {}, 20);
            auto* slider = desk.find<Slider>(key + ":slider");
            const QPoint from = slider->handleCentre(0).toPoint();
            QTest::mousePress(slider, Qt::LeftButton, {}, from);
            for (const int pixels : {5, 20, 60, 120, 30, -20, -40}) {
                moveMouse(slider, from + QPoint(pixels, 0), Qt::LeftButton);
                QVERIFY(cellOf(desk.shownFrame(), "contacts") > 0);
                QVERIFY(!desk.canvas().shot().explain(desk.canvas().view()).inset.value().isDimmed);
            }
            QTest::mouseRelease(slider, Qt::LeftButton, {}, from + QPoint(-40, 0));
            QCOMPARE(desk.session.scene().edits().size(), isEdit ? 1U : 0U);
            QVERIFY(!isEdit || desk.frame() == 20);
            desk.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(desk.session.scene() == *sceneOf("method"));
        }
    }

    void inFlightTheMagnifierLeadsToTheNearestContact_data() {
        addCases({"chord", "glide", "exact", "box2d"});
    }
    void inFlightTheMagnifierLeadsToTheNearestContact() {
        const SharedScene scene =
            sceneOf("hills", {std::string("model=") + QTest::currentDataTag()});
        Desk desk(scene);
        desk.canvas().repaint();
        const Inset inset = desk.canvas().shot().explain(desk.canvas().view()).inset.value();
        const FrameIndex landing = eventsOf(scene, 100, "landing").at(0).frame();
        QVERIFY(inset.isDimmed && inset.frame == landing);
        QTest::mouseClick(&desk.canvas(), Qt::LeftButton, {},
                          insetArea(inset, desk.canvas().view().area).center().toPoint());
        QCOMPARE(desk.frame(), landing);
        QVERIFY(desk.session.scene() == *scene);
    }

    void thePlotsCountEnergyFromTheSameZeroAsTheInspector() {
        Desk desk(sceneOf("loop"));
        const Frame first = desk.shownFrame();
        const Spread& energy = desk.session.overviewBuilder()
                                   .overview()
                                   .blocks.front()
                                   ->spreads[desk.session.kind().column("energy")];
        VERIFY_NEAR(energy.high, cellOf(first, "kinetic") + cellOf(first, "potential"), 1e-3);
    }
};

const Suite kSuite = Suite::of<MainJobTest, QApplication>("main_job_test");

}  // namespace main_job_test

#include "main_job_test.moc"
