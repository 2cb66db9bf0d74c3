#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>

#include "core/ground/paths/path_index.hpp"
#include "core/io/levels/level_file.hpp"
#include "core/io/levels/taken_level.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace level_files_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

QString sample(const std::string& name) {
    return QString::fromStdString(sourcePath("tests/data/levels/" + name));
}

Paths pathsOf(const Values& values) {
    return values.paths(values.address("terrain.paths").param);
}

Paths pathsIn(const QString& file, const levels::RoleChoices& choices = {}) {
    return takeLevel(levels::loadLevel(file.toStdString()), {choices}).paths;
}

/// How far apart two runs of the program get.
double mostApart(const QStringList& run, const QStringList& more) {
    const auto first = parseCsv(outputOf(QStringList{"run"} + run));
    const auto second = parseCsv(outputOf(QStringList{"run"} + run + more));
    const auto at = [](const CsvRow& row) { return Vec2(numberIn(row, "x"), numberIn(row, "y")); };
    double most = 0;
    for (std::size_t i = 0; i < first.size(); ++i)
        most = std::max(most, distance(at(first[i]), at(second.at(i))));
    return most;
}

}  // namespace

/// Levels and exports, through the commands and the window.
class LevelFilesTest : public QObject {
    Q_OBJECT

private slots:
    void anExportedSceneHasEveryFlagAndNotTheFilesName() {
        const Sandbox box;
        const QStringList scene{"dive",      "--terrain", sample("yard.tmx"), "--terrain-layer",
                                "Collision", "--set",     "ball.vx=-1",       "--hold",
                                "40:50"};
        const Outcome outcome = runHillhop(QStringList{"export", "-o", box.file("s.json")} + scene);
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.err, "starts above its left end");
        QVERIFY(readFile(box.file("s.json").toStdString()).find("yard") == std::string::npos);
        QVERIFY(pathsOf(loadScene(box.file("s.json").toStdString()).scene->start()) ==
                pathsIn(sample("yard.tmj")));
        QCOMPARE(outputOf({"run", box.file("s.json")}), outputOf(QStringList{"run"} + scene));
    }

    void theUsersOwnStartStaysAndTheLayersAreListed() {
        const Outcome outcome = runHillhop({"run", "dive", "--frames", "0", "--terrain",
                                            sample("park.svg"), "--set", "ball.x=-900"});
        const CsvRow start = parseCsv(outcome.out).at(0);
        QCOMPARE(Vec2(numberIn(start, "x"), numberIn(start, "y")), Vec2(-900, 312));
        VERIFY_CONTAINS(outcome.err, "and misses the ground");
        VERIFY_CONTAINS(outcome.err, "ground: ramp (1), Track (1); left out: Bumpers");
    }

    void aLevelsOwnStartRolesAndSurfacesReachTheRun() {
        const QStringList run{"run",      "bounce", "--terrain", sample("table.tscn"),
                              "--frames", "0",      "--set",     "ball.radius=9"};
        QCOMPARE(
            parseCsv(outputOf(run + QStringList{"--set", "surfaces.Peg.friction=1"})).at(0).at("x"),
            "30");
        QCOMPARE(parseCsv(outputOf(run + QStringList{"--terrain-role", "Hero=ignore",
                                                     "--terrain-role", "Peg=start"}))
                     .at(0)
                     .at("x"),
                 "50");
        VERIFY_CONTAINS(runHillhop(run + QStringList{"--terrain-role", "Peg=wall"}).err,
                        "--terrain-role: \"wall\" is unknown");
    }

    void aFileOfAnotherKindIsNoTable() {
        const Sandbox box;
        QFile::copy(sample("table.tscn"), box.file("table.txt"));
        VERIFY_CONTAINS(runHillhop({"run", "hills", "--terrain", box.file("table.txt")}).err,
                        "this is a Godot file, and no table");
    }

    void exportedGroundGivesTheSameRun() {
        const Sandbox box;
        const QString loop = QString::fromStdString(sourcePath("tests/data/paths/loop.json"));
        QCOMPARE(runHillhop({"export", loop, "-o", box.file("loop.svg")}).status, 0);
        QCOMPARE(outputOf({"run", loop, "--terrain", box.file("loop.svg")}),
                 outputOf({"run", loop}));

        QCOMPARE(
            runHillhop({"export", "hills", "--frames", "60", "-o", box.file("waves.csv")}).status,
            0);
        VERIFY_NEAR(mostApart({"hills", "--frames", "60"}, {"--terrain", box.file("waves.csv")}), 0,
                    1e-6);
        QCOMPARE(
            runHillhop({"export", "dive", "--frames", "60", "-o", box.file("dive.svg")}).status, 0);
        VERIFY_NEAR(mostApart({"dive", "--frames", "60"}, {"--terrain", box.file("dive.svg")}), 0,
                    0.1);
    }

    void pathsAreATableOnlyWithOneHeightForEachX() {
        const Sandbox box;
        const auto exported = [&](const QString& paths) {
            return runHillhop({"export", "dive", "--set", "terrain.kind=paths", "--set",
                               "terrain.paths=" + paths, "-o", box.file("t.csv")});
        };
        for (const char* paths :
             {R"(["M0 0H5L3 -2"])", R"(["M0 0H3", "M4 0H9"])", R"(["M0 0H3V2H9"])"}) {
            const Outcome outcome = exported(paths);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, "at x = 3 the ground is not one height for each x");
            QVERIFY(!QFile::exists(box.file("t.csv")));
        }
        QCOMPARE(exported(R"(["M9 1L3 0", "M0 2L3 0"])").status, 0);
        QCOMPARE(readFile(box.file("t.csv").toStdString()), "x,y\n0,2\n3,0\n9,1\n");
    }

    void aFormulaWithAGapIsADrawingAndNoTable() {
        const Sandbox box;
        const QStringList command{"export",   "dive",
                                  "--set",    "terrain.kind=formula",
                                  "--set",    "terrain.formula=400+0*sqrt(abs(x-111)-0.5)",
                                  "--frames", "60",
                                  "-o"};
        VERIFY_CONTAINS(runHillhop(command + QStringList{box.file("f.csv")}).err,
                        "not one height for each x");
        QCOMPARE(runHillhop(command + QStringList{box.file("f.svg")}).status, 0);
        const PathIndex drawn(pathsIn(box.file("f.svg")));
        VERIFY_NEAR(drawn.topAt(110), 400, 1e-3);
        QCOMPARE(drawn.topAt(111), kInfinity);
        VERIFY_NEAR(drawn.topAt(112), 400, 1e-3);
    }

    void aDroppedMapIsPreviewedWithItsRolesAndThenShown() {
        Desk desk(sceneOf("original"));
        QStringList notes;
        desk.onDialog = [&](QDialog& dialog) {
            if (!dialog.findChild<QAbstractButton*>("tableImport")->isEnabled()) return;
            notes.append(dialog.findChild<QLabel*>("tableNotes")->text());
            if (notes.size() == 1)
                QTest::keyClick(dialog.findChild<QComboBox*>("role:Zstd"), Qt::Key_Home);
            if (notes.size() == 2)
                QTest::keyClick(dialog.findChild<QComboBox*>("role:Collision"), Qt::Key_End);
            QTest::keyClick(&dialog, Qt::Key_Return);
        };
        desk.willAnswer({});
        desk.drop(sample("yard.tmx"));
        QCOMPARE(notes.size(), 3);
        VERIFY_CONTAINS(notes[0].toStdString(), "their tileset is missing");
        VERIFY_CONTAINS(notes[1].toStdString(), "so the model becomes");
        QVERIFY(pathsOf(desk.session.values()) == pathsIn(sample("yard.tmx"), {{"Zstd"}}));
        const Vec2 start = desk.shownFrame().pose.at;
        VERIFY_NEAR(start.y, 16 - desk.value("ball.radius") - 10, 1e-6);
        const Rect visible = desk.canvas().view().visible();
        QVERIFY(visible.contains(start) && visible.contains({0, 64}) &&
                visible.contains({160, 32}));

        desk.exportAs("The ground, as a drawing (SVG)", desk.file("again.svg"));
        QVERIFY(pathsIn(desk.file("again.svg")) == pathsOf(desk.session.values()));
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.session.scene() == *sceneOf("original"));
    }

    void aDroppedPictureIsStillItsScene() {
        Desk desk(sceneOf("hills"));
        QCOMPARE(runHillhop({"render", "dive", "-o", desk.file("dive.svg")}).status, 0);
        desk.drop(desk.file("dive.svg"));
        QVERIFY(desk.session.scene() == *sceneOf("dive"));
    }
};

const Suite kSuite = Suite::of<LevelFilesTest, QApplication>("level_files_test");

}  // namespace level_files_test

#include "level_files_test.moc"
