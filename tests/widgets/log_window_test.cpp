#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>

#include "core/io/scenes/scene_source.hpp"
#include "core/sim/timeline/log.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace log_window_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

constexpr auto kShortLog = "frame,x,y,other\n0,200,100,5\n12,320,160,17\n";

/// Imports as soon as that can be done, after one press of ↓ in each of these choices.
void importAfterChanging(Desk& desk, const QStringList& choices) {
    desk.onDialog = [left = QStringList(choices)](QDialog& dialog) mutable {
        if (!dialog.findChild<QAbstractButton*>("tableImport")->isEnabled()) return;
        if (left.isEmpty()) {
            QTest::keyClick(&dialog, Qt::Key_Return);
        } else {
            QTest::keyClick(dialog.findChild<QComboBox*>(left.takeFirst()), Qt::Key_Down);
        }
    };
}

}  // namespace

class LogWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedPathIsPlayedToItsEndAndCanBeUndone() {
        Desk desk(sceneOf("hills"));
        writeFile(desk.file("game.csv"), kShortLog);
        importAfterChanging(desk, {"logColumn:y", "tableDirection"});
        desk.willAnswer({});
        desk.drop(desk.file("game.csv"));
        QCOMPARE(desk.find<QComboBox>("model:choice")->currentText(), "Log");
        QCOMPARE(desk.shownFrame().pose.at, Vec2(200, -5));

        desk.press(Qt::Key_Right, {}, 15);
        QCOMPARE(desk.frame(), 12);
        QCOMPARE(desk.session.overviewBuilder().extent().to, 12.0);
        desk.press(Qt::Key_Space);
        QVERIFY(desk.session.player().isPlaying());
        QTRY_VERIFY(!desk.session.player().isPlaying());
        QCOMPARE(desk.shownFrame().pose.at, Vec2(320, -17));

        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.session.scene() == *sceneOf("hills"));
        desk.enter("frameField", "100");
        desk.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(desk.session.scene().model()->playsLog() && desk.frame() <= 12);
    }

    void aFilmedBallCanBeGivenAFloor() {
        Desk desk(sceneOf("hills"));
        writeFile(desk.file("film.csv"), kShortLog);
        importAfterChanging(desk, {"logFloor"});
        desk.willAnswer({desk.file("film.csv")});
        desk.choose("importLog");
        const Frame first = desk.shownFrame();
        VERIFY_NEAR(cellOf(first, "clearance"), -first.pose.at.y - desk.value("ball.radius"), 1e-9);
        QCOMPARE(desk.value("units.zero"), 0.0);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.session.scene() == *sceneOf("hills"));
    }

    void aLogIsImportedAsAGhostUnderItsName() {
        Desk desk(sceneOf("hills"));
        writeFile(desk.file("a&b.csv"), kShortLog);
        importAfterChanging(desk, {"logRole"});
        desk.willAnswer({desk.file("a&b.csv")});
        desk.choose("importLog");
        desk.press(Qt::Key_Right, {}, 20);
        QCOMPARE(desk.frame(), 20);
        QVERIFY(desk.session.scene() == *sceneOf("hills"));
        QCOMPARE(desk.session.laneLabels().at(1).english(), "Log: a&b.csv");
        // With no log of its own, the scene does not offer that model.
        const auto* models = desk.find<QComboBox>("model:choice");
        QVERIFY(!models->model()
                     ->index(models->findText("Log"), 0)
                     .flags()
                     .testFlag(Qt::ItemIsEnabled));
    }

    void theTruePathStartsAtTheFrameOnView() {
        Desk desk(sceneOf("hills"));
        desk.press(Qt::Key_Right, {}, 5);
        const Frame here = desk.shownFrame();
        desk.press(Qt::Key_F7);
        desk.click("truePath:button");
        desk.choose("truePath");
        QCOMPARE(desk.session.view().ghosts.size(), 1U);
        desk.press(Qt::Key_Right, {}, 2);
        const Vec2 fall = 2.0 * Vec2(cellOf(here, "vx"), cellOf(here, "vy")) + Vec2(0, 2);
        const Vec2 reached = desk.canvas().shot().ghosts.at(0).moment->playhead.model().pose().at;
        VERIFY_NEAR(distance(reached, here.pose.at + fall), 0, 1e-9);
    }

    void theCommandsEndWithTheLog() {
        const Sandbox box;
        const QString log = box.file("run.csv");
        const QStringList truth{"run",    "hills", "--set",    "model=exact",
                                "--hold", "9:20",  "--frames", "400"};
        writeFile(log, QByteArray::fromStdString(outputOf(truth)));
        const std::vector<CsvRow> expected = readCsv(log.toStdString());
        const std::vector<CsvRow> rows = parseCsv(outputOf({"run", "hills", "--log", log}));
        QCOMPARE(rows.size(), 401U);
        for (const char* column : {"x", "y", "vx", "vy", "held", "work"})
            QCOMPARE(rows[15].at(column), expected[15].at(column));
        QCOMPARE(parseCsv(outputOf({"run", "hills", "--log", log, "--frames", "999"})).size(),
                 401U);

        QCOMPARE(runHillhop({"render", "hills", "--log", log, "--ghost", log, "--frames", "398:410",
                             "--size", "200x120", "-o", box.file("f.png")})
                     .status,
                 0);
        const QFileInfoList pictures = QDir(box.file("")).entryInfoList({"*.png"});
        QCOMPARE(pictures.size(), 3);
        const ViewedScene opened = loadScene(pictures.back().filePath().toStdString());
        QCOMPARE(opened.scene->log().lastFrame(), 400);
        QVERIFY(opened.view.ghosts.at(0).isLog());
        VERIFY_CONTAINS(
            runHillhop({"render", "hills", "--ghost", "exat", "-o", box.file("g.png")}).err,
            "did you mean");
    }

    void aRenewedLogIsNoStepToUndoAndOutlastsOne() {
        Desk desk(sceneOf("hills", {R"(log.rows=[{"x": 1}, {"x": 2}])", "model=log"}));
        Document& document = desk.session.document();
        const Address radius = desk.session.scene().schema().address("ball.radius");
        document.change({}, [&](Scene& scene) { scene.change(radius, 9); });
        document.renewLog(sceneOf("hills", {R"(log.rows=[{}, {}, {"x": 3}])"})->log());
        QCOMPARE(document.history().count(), 1);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.session.scene().start().number(radius), 25);
        QCOMPARE(desk.session.scene().lastFrame(), 2);
    }

    void aGhostAndItsFloorAreUndoneAsOne() {
        Desk desk(sceneOf("hills"));
        writeFile(desk.file("film.csv"), kShortLog);
        importAfterChanging(desk, {"logRole", "logFloor"});
        desk.willAnswer({desk.file("film.csv")});
        desk.choose("importLog");
        const ViewedScene imported = desk.session.viewed();
        QVERIFY(imported.view.ghosts.size() == 1 && *imported.scene != *sceneOf("hills"));
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.session.view().ghosts.empty() && desk.session.scene() == *sceneOf("hills"));
        desk.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(desk.session.view().ghosts == imported.view.ghosts &&
                desk.session.scene() == *imported.scene);
    }
};

const Suite kSuite = Suite::of<LogWindowTest, QApplication>("log_window_test");

}  // namespace log_window_test

#include "log_window_test.moc"
