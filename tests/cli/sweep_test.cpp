#include <QFileInfo>
#include <QImage>
#include <QTemporaryDir>

#include <sched.h>

#include "core/analysis/parallel.hpp"
#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace sweep_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

Outcome sweep(const QString& line) {
    return runHillhop(("sweep " + line).split(' '));
}

QStringList sortedLines(const std::string& text) {
    QStringList lines = QString::fromStdString(text).split('\n');
    lines.sort();
    return lines;
}

}  // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void listsEveryCombinationLastKeyFastest() {
        const Outcome result =
            sweep("hills --vary model=classic,chord --vary arcade.gain=0:1:11 --frames 100");
        QVERIFY(
            result.out.starts_with("model,arcade.gain,distance,top_speed,air_frames,landings,min_"
                                   "clearance,lost,perfect,longest_chain,fell,goal,hazard\n"));
        const std::vector<CsvRow> rows = parseCsv(result.out);
        QCOMPARE(rows.size(), 22U);
        QCOMPARE(rows[14].at("model") + rows[14].at("arcade.gain"), "chord0.3");
        QVERIFY(numberIn(rows[14], "distance") ==
                summaryOf(sceneOf("hills", {"arcade.gain=0.3"}), 100, "distance"));
    }

    void rowsInMetresAreInTheUnitsOfTheirRuns() {
        const std::vector<CsvRow> rows = parseCsv(
            sweep("hills --set model=exact --set terrain.waves=[] --set ball.y=25cm --vary "
                  "units.metre=50,100 --vary ball.vx=1m/s:2m/s:2 --frames 100 --units si")
                .out);
        QCOMPARE(rows.size(), 4U);
        QCOMPARE(rows[3].at("ball.vx"), "2");
        VERIFY_NEAR(numberIn(rows[3], "distance"), 6, 1e-9);
        VERIFY_NEAR(numberIn(rows[1], "distance"), 12, 1e-9);
    }

    void theSceneMayFollowWhatIsVaried() {
        const std::string usual = outputOf({"sweep", "hills", "--vary", "ball.vx=1:2:2", "--vary",
                                            "ball.x=1,2", "--frames", "10"});
        QCOMPARE(sweep("--vary ball.vx=1:2:2 --vary ball.x=1,2 hills --frames 10").out, usual);
        QCOMPARE(sweep("hills --vary ball.vx=1:2:2 ball.x=1,2 --frames 10").out, usual);
        VERIFY_CONTAINS(sweep("--vary ball.vx=1:2:2").err, "SCENE is required");
    }

    void theUsualJobsAreTheCoresThatItMayUse() {
        cpu_set_t before;
        cpu_set_t one;
        QCOMPARE(sched_getaffinity(0, sizeof before, &before), 0);
        CPU_ZERO(&one);
        CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
        QCOMPARE(sched_setaffinity(0, sizeof one, &one), 0);
        const int confined = availableJobs();
        sched_setaffinity(0, sizeof before, &before);
        QCOMPARE(confined, 1);
        QCOMPARE(availableJobs(), CPU_COUNT(&before));
    }

    void rowsDoNotDependOnJobs() {
        const QString line =
            "jump --vary jump.distance=100:300:41 --vary jump.offset=-60:60:21 --frames 60 --jobs ";
        const std::string alone = sweep(line + "1").out;
        QCOMPARE(parseCsv(alone).size(), 41U * 21U);
        QCOMPARE(sweep(line + "7").out, alone);
    }

    void theManualsParallelRecipeGivesEachRowOnce() {
        const QString manual = QString::fromStdString(readFile(sourcePath("docs/commands.md")));
        const QString recipe =
            "parallel " + manual.section("```sh\nparallel ", 1).section("```", 0, 0);
        const QTemporaryDir folder;
        const QString path =
            "PATH=" + QFileInfo(programPath()).path() + ":" + qEnvironmentVariable("PATH");
        const Outcome result =
            runProgram("sh", {"-c", "cd \"$0\" && " + recipe + "cat all.csv", folder.path()},
                       {path, "PARALLEL_HOME=" + folder.path()});
        QCOMPARE(parseCsv(result.out).size(), 25U * 5U);
        QCOMPARE(
            sortedLines(result.out),
            sortedLines(sweep("original --vary ball.vx=2:50:25 --vary ball.radius=5:25:5").out));
    }

    void drawsAMap() {
        const QTemporaryDir folder;
        QCOMPARE(
            sweep("jump --vary jump.distance=190:290:2 --vary jump.offset=0,1 --map outcome -o " +
                  folder.filePath("map.png"))
                .status,
            0);
        const QImage map(folder.filePath("map.png"));
        QVERIFY(map.pixel(300, 400) != map.pixel(1200, 400) &&
                map.pixel(300, 400) == map.pixel(300, 700));
        QCOMPARE(outputOf({"run", folder.filePath("map.png")}), outputOf({"run", "jump"}));
    }

    void refusesBadSweepsAtOnce_data() {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, const char* message) {
            QTest::newRow(line) << message;
        };
        row("hills --vary ball.x=0:1:10001 --vary ball.y=0:1:10000", "too many runs");
        row("hills --vary ball.radius=0:9:3", "ball.radius: 0 is out of range");
        row("hills --vary terrain.seed=0:10:4", "not a whole number");
        row("hills --vary ball.x=0:1", "KEY=FROM:TO:COUNT");
        row("hills --vary ball.x=1,2 --vary ball.x=3", "given twice");
        row("hills --vary terrain.waves.3.phase=0,1", "no such entry");
        row("hills --vary ball.radius=9,8,0,7", "ball.radius: 0 is out of range");
        row("hills --vary ball.x=1,2 --shard 3/2", "--shard");
        row("hills --vary ball.x=1,2 --map lost -o a.png", "two varied keys");
    }

    void refusesBadSweepsAtOnce() {
        QFETCH(QString, message);
        const Outcome result = sweep(QTest::currentDataTag());
        QVERIFY(result.status == 2 && result.out.empty());
        VERIFY_CONTAINS(result.err, message.toStdString());
    }

    void valuesThatDoNotFitTogetherLeaveTheirCellsEmpty() {
        const Outcome result = sweep("play --vary box.length=100,300 --skill --frames 100");
        QCOMPARE(result.status, 0);
        QCOMPARE(parseCsv(result.out).at(0).at("window_ms"), "400");
        QVERIFY(result.out.ends_with("\n300,,,,,\n"));
        VERIFY_CONTAINS(result.err, "box.length=300: jump.gap");
        VERIFY_CONTAINS(sweep("hills --vary speed.min=51:60:10").err, "5 more rows");
    }
};

const Suite kSuite = Suite::of<SweepTest, QCoreApplication>("sweep_test");

}  // namespace sweep_test

#include "sweep_test.moc"
