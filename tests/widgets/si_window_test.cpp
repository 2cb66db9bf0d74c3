#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QRegularExpression>

#include "core/io/scenes/presets.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/sim/timeline/run.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "tests/support/window_scripts.hpp"
#include "widgets/controls/number_field.hpp"

namespace si_window_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

/// The window, switched to metres and seconds through its menus.
class SiDesk : public Desk {
public:
    explicit SiDesk(const SharedScene& scene) : Desk(scene) {
        press(Qt::Key_V, Qt::AltModifier);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_O);
        click("showAll");
    }

    [[nodiscard]] std::string textOf(const QString& field) const {
        return find<NumberField>(field)->text().toStdString();
    }
    [[nodiscard]] std::string readings() const {
        return find("mainReadings")->accessibleDescription().toStdString();
    }
};

/// All the words of a frame's picture and readings, in metres and seconds.
std::string wordsOf(const Playhead& playhead, const Instant& instant) {
    const Units units = Units::of(playhead.scene().start(), UnitSystem::Si);
    const std::unique_ptr<Explainer> explainer = playhead.explainer();
    const DrawRequest request{instant, explainer->framing(1).bounds, 1,
                              OverlaySet(playhead.spec().overlays)};
    const Explanation explanation = inUnits(explainer->explain(request), units);
    std::string words = explanation.inset ? explanation.inset->title.english() : "";
    for (const Picture* picture : {&explanation.backdrop, &explanation.foreground}) {
        for (const Shape& each : picture->shapes) {
            if (const auto* label = std::get_if<shape::Label>(&each.geometry))
                words += '\n' + label->text.english();
        }
    }
    for (const Reading& reading : inUnits(explainer->inspect(instant), units))
        words += '\n' + reading.label.english() + '\t' + reading.value.english();
    return words;
}

class SiWindowTest : public QObject {
    Q_OBJECT

    WindowScripts scripts_;

private slots:
    void aBallFallsTwoMetresOnEarth() {
        SiDesk desk(sceneOf("hills", {"model=exact"}));
        desk.enter("terrain.waves.0.amplitude:field", "0");
        desk.enter("terrain.base:field", "0");
        desk.enter("gravity.normal:field", "9.81m/s2");
        desk.enter("ball.radius:field", "20cm");
        desk.enter("ball.vx:field", "0");
        desk.enter("ball.y:field", "2.2");
        VERIFY_CONTAINS(desk.readings(), "Clearance\t2.000 m");

        desk.press(Qt::Key_Right, Qt::ControlModifier);
        VERIFY_CONTAINS(desk.readings(), "Time of landing\t0.639 s");
        VERIFY_CONTAINS(desk.readings(), "Speed at landing\t6.264 m/s");
        QCOMPARE(desk.canvas().shot().explain(desk.canvas().view()).inset.value().title.english(),
                 "Landing: 0.639 s, 6.26 m/s");
        QCOMPARE(desk.textOf("timeField"), "0.66");
    }

    void theSupportAtTheTopOfALoopFallsToZeroWithTheSlider() {
        // The centre's circle has a radius of 1 m, and its bottom is at the zero of height.
        SiDesk desk(sceneOf("loop"));
        const auto leastSupport = [&] {
            double least = kInfinity;
            for (const Frame& frame : framesOf(desk.session.document().scene(), 110)) {
                if (cellOf(frame, "x") > 400) least = std::min(least, cellOf(frame, "support"));
            }
            return least;
        };
        desk.find("ball.y:slider")->setFocus();
        desk.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(desk.textOf("ball.y:field"), "2.51");
        QVERIFY(leastSupport() > 0);
        desk.press(Qt::Key_Left, Qt::ShiftModifier, 2);
        QCOMPARE(leastSupport(), 0);

        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_Right, Qt::ControlModifier);
        VERIFY_CONTAINS(desk.readings(), "Time of take-off");
        VERIFY_CONTAINS(desk.readings(), "Support\t0.000 m/s²");
    }

    void aBareNumberIsInTheUnitBesideIt() {
        SiDesk desk(sceneOf("hills"));
        desk.enter("ball.y:field", "1,5");
        QCOMPARE(desk.value("ball.y"), 250);
        desk.enter("ball.vy:field", "3");
        QCOMPARE(desk.value("ball.vy"), -9);
        desk.enter("ball.y:field", "100 px");
        QCOMPARE(desk.textOf("ball.y:field"), "3");
        VERIFY_CONTAINS(desk.find<QLabel>("ball.y:label")->text().toStdString(), "Start");
        QVERIFY(!desk.find<QLabel>("ball.y:label")->text().contains("down"));
        desk.enter("units.metre:field", "50");
        QCOMPARE(desk.textOf("ball.y:field"), "6");

        desk.choose("metres");
        QCOMPARE(desk.textOf("ball.y:field"), "100");
        desk.enter("ball.y:field", "2m");
        QCOMPARE(desk.value("ball.y"), 300);
    }

    void aWrongValueIsRefusedInTheUnitsOnView() {
        SiDesk desk(sceneOf("hills"));
        const double radius = desk.value("ball.radius");
        for (const auto& [typed, message] :
             {std::pair("3 m/s", "Ball radius: m/s measures a speed; expected a length"),
              {"6", "allowed: 0.005 to 5 m"},
              {"2 yards", "unknown unit"},
              {"1,000 mm", "is not a number"}}) {
            desk.enter("ball.radius:field", typed);
            VERIFY_CONTAINS(desk.statusMessage(), message);
            QCOMPARE(desk.value("ball.radius"), radius);
        }
        desk.enter("speed.min:field", "20");
        VERIFY_CONTAINS(desk.statusMessage(), "20 m/s is above");
    }

    void aSliderRaisesTheBallToTheRightByRoundNumbers() {
        SiDesk desk(sceneOf("hills"));
        const double before = desk.value("ball.y");
        desk.dragSlider("ball.y", 23);
        QVERIFY(desk.value("ball.y") < before);
        desk.dragSlider("gravity.normal", 23);
        QVERIFY(QString::fromStdString(desk.textOf("gravity.normal:field"))
                    .contains(QRegularExpression(R"(^\d+(\.\d)?$)")));
    }

    void aValueTypedInMidRunSaysThatTheStartKeepsItsOwn() {
        SiDesk desk(sceneOf("hills"));
        desk.press(Qt::Key_Right, {}, 3);
        desk.enter("gravity.normal:field", "9.81");
        VERIFY_CONTAINS(desk.statusMessage(), "from frame 3 on");
        QVERIFY(desk.session.scene().start() == sceneOf("hills")->start());
        desk.press(Qt::Key_R);
        QCOMPARE(desk.textOf("gravity.normal:field"), "9.81");
    }

    void aTimeSeeksTheNearestFrame() {
        SiDesk desk(sceneOf("hills"));
        desk.enter("timeField", "0.5");
        QCOMPARE(desk.frame(), 17);
        desk.enter("frameField", "300 ms");
        QCOMPARE(desk.frame(), 10);
    }

    void aFaultIsToldInMetres() {
        SiDesk desk(sceneOf("lost-ball"));
        desk.press(Qt::Key_F6);
        auto* list = desk.find<QListWidget>("faultList");
        list->setCurrentRow(
            static_cast<int>(list->row(list->findItems("Lost", Qt::MatchEndsWith).at(0))));
        const auto account = [&] {
            return desk.find<QLabel>("faultAccount")->text().toStdString();
        };
        VERIFY_CONTAINS(account(), "The centre is 0.180 m underground");
        desk.choose("metres");
        VERIFY_CONTAINS(account(), "The centre is 18.0 px underground");
    }

    void aMapOfHeightsAscends() {
        SiDesk desk(sceneOf("hills"));
        desk.press(Qt::Key_F8);
        auto* up = desk.find<QComboBox>("mapUp");
        up->setCurrentIndex(up->findData("ball.y") - 1);
        QTest::keyClick(up, Qt::Key_Down);
        QCOMPARE(desk.textOf("mapUp:from"), "-2");
        desk.enter("mapFrames", "60 ms");
        QCOMPARE(desk.textOf("mapFrames"), "2");
        desk.click("mapStart");
        const MapBuilder& builder = desk.session.mapBuilder();
        QTRY_VERIFY_WITH_TIMEOUT(!builder.isBusy(), 120'000);
        const SweepMap map = builder.map().value().in(UnitSystem::Si);
        VERIFY_CONTAINS(map.describe(map.runAt({0, map.height() - 1})).toStdString(), "(m) = 6\n");
    }

    void theExportedTableIsInTheUnitsOnView() {
        SiDesk desk(sceneOf("hills", {"ball.y=100"}));
        desk.exportAs("The run, as a table (CSV)", desk.file("run.csv"));
        const std::vector<CsvRow> rows = readCsv(desk.file("run.csv").toStdString());
        QCOMPARE(numberIn(rows.at(0), "y"), 3);
        QCOMPARE(numberIn(rows.at(10), "time"), 0.3);
    }

    void theChoiceIsSavedAndHoldsForBothKindsOfScene() {
        SiDesk desk(sceneOf("hills"));
        QVERIFY(parseViewedScene(formatViewedScene(desk.canvas().viewed())).view.units ==
                UnitSystem::Si);
        desk.press(Qt::Key_2, Qt::ControlModifier);
        VERIFY_NEAR(std::stod(desk.textOf("piece.radius:field")), desk.value("piece.radius") / 100,
                    1e-9);
    }

    void noPresetSpeaksOfPixels() {
        for (const Preset& preset : presets()) {
            Playhead playhead(share(preset.scene()));
            for (; playhead.frame() < 60; playhead.advance()) {
                std::string words = wordsOf(playhead, {});
                for (std::size_t i = 0; i < playhead.explainer()->phases().size(); ++i)
                    words += wordsOf(playhead, {.phase = i});
                QVERIFY2(words.find("px") == words.npos && words.find("/frame") == words.npos,
                         words.c_str());
            }
        }
    }
};

}  // namespace

const Suite kSuite = Suite::of<SiWindowTest, QApplication>("si_window_test");

}  // namespace si_window_test

#include "si_window_test.moc"
