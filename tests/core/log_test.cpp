#include <QTemporaryDir>
#include <fstream>

#include "core/analysis/overview_scan.hpp"
#include "core/analysis/retime.hpp"
#include "core/base/numbers.hpp"
#include "core/base/random.hpp"
#include "core/io/logs/growing_log.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace log_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

const std::vector<std::string> kFlat{"terrain.waves=[]", "model=exact"};

Log logOf(std::string_view text, LogChoices choices = {}) {
    choices.keepsFrames = true;
    return parseLogTable(text, choices).log;
}

SharedScene playing(const Log& log, const SharedScene& over = sceneOf("hills")) {
    Scene scene = *over;
    playLog(scene, log);
    scene.validate();
    return share(scene);
}

/// Only the places of a run, as a game would write them.
Log placesOf(const SharedScene& scene, FrameIndex last) {
    std::string text = "frame,x,y\n";
    for (const Frame& frame : framesOf(scene, last)) {
        text += std::to_string(frame.index) + ',' + formatExact(frame.pose.at.x) + ',' +
                formatExact(frame.pose.at.y) + '\n';
    }
    return logOf(text);
}

}  // namespace

class LogTest : public QObject {
    Q_OBJECT

private slots:
    void trackersExportIsReadAsACleanFileIs() {
        const LogChoices metres{.yUp = true, .scale = 100};
        const Log clean = logOf("frame,x,y\n0,10,-200\n1,15,-199\n2,20,-196\n3,25,-191\n");
        for (const char* text :
             {"mass_A\nt,x,y\n1.2E0,1.0E-1,2.0E0\n1.23E0,1.5E-1,1.99E0\n1.26E0,2.0E-1,1.96E0\n"
              "1.29E0,2.5E-1,1.91E0\n",
              ";Masse 1;;;\r\nt;x;y;v_{x};v_{y}\r\n1,170E0;;;;\r\n1,200E0;1,000E-1;2,000E0;;\r\n"
              "1,230E0;1,500E-1;1,990E0;1,66666667E0;-6,6666667E-1\r\n"
              "1,260E0;2,000E-1;1,960E0;1,66666667E0;-1,33333333E0\r\n1,290E0;2,500E-1;1,910E0;;"
              "\r\n",
              "Y (m)\tX (m)\tTime (ms)\n2\t0.1\t500\n1.99\t0.15\t530\n1.96\t0.2\t560\n"
              "1.91\t0.25\t590\n"}) {
            const Log log = logOf(text, metres);
            QCOMPARE(log.lastFrame(), 3);
            for (std::size_t row = 0; row < clean.rows.size(); ++row) {
                for (std::size_t field = 0; field < clean.rows.width(); ++field)
                    VERIFY_NEAR(log.rows[row][field], clean.rows[row][field], 1e-7);
            }
        }
        QCOMPARE(clean.at(0).velocity, Vec2(5, 0));
        QCOMPARE(clean.at(3).velocity, Vec2(5, 6));
    }

    void unevenTimesAreInterpolated() {
        const RandomTable delays(3, 0);
        std::string text = "time,x,y\n0,0,0\n";
        for (int row = 1; row < 200; ++row) {
            const double frames = 0.7 * (row + 0.8 * delays[row]);
            text += formatExact(0.03 * frames) + ',' + formatExact(4 * frames) + ',' +
                    formatExact(frames * frames / 2) + '\n';
        }
        const Log log = logOf(text);
        QCOMPARE(log.lastFrame(), 139);
        for (FrameIndex frame = 0; frame <= log.lastFrame(); ++frame) {
            const auto time = static_cast<double>(frame);
            VERIFY_NEAR(log.at(frame).centre.x, 4 * time, 0.005);
            // A chord of a parabola strays by at most g h² / 8.
            VERIFY_NEAR(log.at(frame).centre.y, time * time / 2, 1.26 * 1.26 / 8);
            VERIFY_NEAR(distance(log.at(frame).velocity, Vec2(4, time)), 0, 0.002);
        }
    }

    void columnsAreChosenByNameOrNumber() {
        const char* text = "frame,a,b,c,d,e,f\n10,0,1,2,3,4,0\n12,0.03,5,6,7,8,TRUE\n";
        const Log byFrame = logOf(text, {.columns = {"1", "b", "c", "d", "6", "f"}});
        QVERIFY(byFrame.rows == Rows(5, {1, 2, 3, 4, 0, 3, 4, 5, 6, 1, 5, 6, 7, 8, 1}));
        QVERIFY(playing(byFrame)->holds() == (std::vector<Hold>{{0, 2}}));
        const Log bySecond = logOf(text, {.scale = 1, .columns = {"a", "b", "c", "d", "e"}});
        QCOMPARE(bySecond.lastFrame(), 1);
        VERIFY_NEAR(bySecond.at(1).velocity.x, 7 * 0.03, 1e-12);
    }

    void aBadLogIsRefusedAtItsPlace() {
        for (const auto& [text, message] :
             {std::pair("t,x,y\n0,1,2\n1,1,2\n0.5,1,2\n",
                        "line 4: time runs backwards, from 1 to 0.5"),
              {"t,x,y\n0,1,2\n0,1,2\n", "line 3: the time repeats"},
              {"ball\nt,x,z\n0,1,2\n", "line 2: no column is named y"},
              {"t,x,y\n0,1,2\n1,,2\n", "line 3: column 2 (\"x\") is empty"},
              {"t,x,y\n0,1,2\n1,1,nan\n", "line 3: \"nan\" in column 3 (\"y\")"},
              {"t,x,y\n0,1,2\n0.1,1e9,2\n", "line 3: 1000000000 is out of range"},
              {"t,x,y,held\n0,1,2,2\n", "line 2: \"2\" does not fit"},
              {"frame,x,y\n0,1,2\n2000000,1,2\n", "line 3: the log would reach frame"},
              {"t,x,y\n", "the log is empty"},
              {"", "the log is empty"}}) {
            const char* bad = text;
            VERIFY_CONTAINS(refusalOf([bad] { logOf(bad); }), message);
        }
        VERIFY_CONTAINS(refusalOf([] { parseLogTable("x,y\n0,1\n"); }),
                        "line 1: no column is named t / time / frame");
        VERIFY_CONTAINS(refusalOf([] { sceneOf("hills", {"model=log"}); }), "holds no log");
    }

    void everyToolsTableGivesTheSameRows() {
        const auto read = [](const std::string& name) {
            return loadLogTable(sourcePath("tests/data/logs/" + name));
        };
        for (const char* name : {"log-msec.csv", "log-msunits.csv", "godot-vector.txt",
                                 "unity-vector3.txt", "tracker-space.txt", "tracker-multi.txt"}) {
            const LogTable table = read(name);
            QCOMPARE(table.frameMillis, 1000.0 / 60);
            QCOMPARE(table.log.lastFrame(), 11);
            QCOMPARE(table.notes.empty(), name != std::string("tracker-multi.txt"));
            for (FrameIndex frame = 0; frame <= 11; ++frame) {
                const auto time = static_cast<double>(frame);
                VERIFY_NEAR(distance(table.log.at(frame).centre,
                                     Vec2(100 + 5 * time, 100 + time * time / 7.2)),
                            0, 0.006);
                VERIFY_NEAR(distance(table.log.at(frame).velocity, Vec2(5, time / 3.6)), 0, 0.02);
            }
        }
        VERIFY_CONTAINS(refusalOf([&] { read("time-in-ms.csv"); }), "--log-time");
        VERIFY_CONTAINS(refusalOf([&] { read("no-time.csv"); }), "--log-rate");
        VERIFY_CONTAINS(refusalOf([&] { read("throw.MP4"); }), "this is a video");
        VERIFY_CONTAINS(refusalOf([&] { read("throw.trk"); }), "project of Tracker");
        const LogTable missed = read("missed-detections.csv");
        VERIFY_CONTAINS(missed.notes.at(0).english(), "left out: 2, from line 14");
        VERIFY_NEAR(distance(missed.log.at(12).centre, Vec2(172, 228)), 0, 1e-9);
    }

    void namesAndUnitsAreObeyed() {
        for (const char* header :
             {"time_ms,pos_x,pos_y", "t / ms,ballX,ballY",
              "Clip: Time (MS),Clip: X (px),Clip: Y (px)", "time,x-ball,y-ball\n[msec],px,px"}) {
            const LogTable table = parseLogTable(header + std::string("\n0,1,2\n20,3,4\n40,5,6\n"));
            QCOMPARE(table.frameMillis, 20);
            QCOMPARE(table.log.at(2).centre, Vec2(5, 6));
        }
        const LogTable film =
            parseLogTable("t,x (m),y (cm),vx (km/h)\n0,1,50,3.6\n0.1,1.1,45,3.6\n0.2,1.2,30,3.6\n");
        VERIFY_NEAR(distance(film.log.at(2).centre, Vec2(120, 370)), 0, 1e-9);
        VERIFY_NEAR(film.log.at(2).velocity.x, 10, 1e-9);
        VERIFY_CONTAINS(refusalOf([] { logOf("t (jiffies),x,y\n0,1,2\n"); }),
                        "\"jiffies\" of column 1");
        VERIFY_CONTAINS(refusalOf([] { logOf("t,x,y\ns,m,s\n0,1,2\n"); }),
                        "line 2: \"s\" of column 3");
    }

    void theStepIsFoundBehindAnyClock() {
        const RandomTable delays(4, 0);
        const auto tableOf = [&](double draws, double lateness) {
            std::string text = "t,x,y\n";
            for (int row = 0; row < 3 * draws; ++row) {
                // It flies for two seconds, and then rests.
                const double step = std::min(std::floor(row * 60 / draws + 1e-9), 120.0);
                text += formatFixed((row + lateness * delays[row]) / draws, 4) + ',' +
                        formatExact(7.1 * step) + ',' + formatExact(step * step / 9) + '\n';
            }
            return parseLogTable(text);
        };
        for (const auto& [draws, lateness] :
             {std::pair(60.0, 0.0), {60, 0.45}, {75, 0}, {144, 0}, {240, 0.2}}) {
            const LogTable table = tableOf(draws, lateness);
            QCOMPARE(table.frameMillis, 1000.0 / 60);
            VERIFY_NEAR(static_cast<double>(table.log.lastFrame()), 179, 1);
            for (FrameIndex frame = 0; frame <= 120; ++frame)
                VERIFY_NEAR(table.log.at(frame).centre.x, 7.1 * static_cast<double>(frame), 1e-9);
        }
    }

    void aGrowingFileIsReadOnlyAtItsEnd() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("game.csv").toStdString();
        const auto write = [&](int rows, double speed, const char* rest) {
            std::ofstream file(path);
            file << "t,x,y\n";
            for (int row = 0; row < rows; ++row)
                file << formatFixed(row / 60.0, 5) << ',' << speed * row << ',' << row * row / 8.0
                     << '\n';
            file << rest;
        };
        write(100, 3, "1.66667,30");
        GrowingLog growing(path, {});
        QCOMPARE(growing.readAll().log.lastFrame(), 99);
        for (const int rows : {100, 101, 150}) {
            write(rows, 3, "");
            const Log whole = loadLogTable(path).log;
            write(rows, 3, "9,9");
            const Log grown = growing.readNew().value();
            QCOMPARE(grown.rows.size(), whole.rows.size());
            for (std::size_t i = 0; i < whole.rows.cells().size(); ++i)
                VERIFY_NEAR(grown.rows.cells()[i], whole.rows.cells()[i], 1e-9);
        }
        write(160, 4, "");
        QVERIFY(!growing.readNew());
    }

    void velocitiesInOtherUnitsAreNoted() {
        std::string text = "frame,x,y,vx,vy\n";
        for (int row = 0; row < 20; ++row)
            text += std::to_string(row) + ',' + std::to_string(2 * row) + ",0,120,0\n";
        VERIFY_CONTAINS(parseLogTable(text).notes.at(0).english(), "60 times");
    }

    void bouncesAndTheVelocitiesBesideThemComeBack() {
        const SharedScene truth = sceneOf(
            "hills",
            {kFlat[0], kFlat[1], "ball.y=0", "material.restitution=0.8", "material.friction=0"});
        const SharedScene played = playing(placesOf(truth, 130), truth);
        const std::vector<Frame> expected = framesOf(truth, 130);
        for (const Frame& frame : framesOf(played, 130))
            VERIFY_NEAR(cellOf(frame, "vy"),
                        cellOf(expected.at(static_cast<std::size_t>(frame.index)), "vy"), 1e-6);
        const std::vector<Event> landings = eventsOf(truth, 130, "landing");
        const std::vector<Event> seen = eventsOf(played, 130, "landing");
        QCOMPARE(landings.size(), 3U);
        QCOMPARE(seen.size(), 3U);
        for (std::size_t i = 0; i < seen.size(); ++i)
            VERIFY_NEAR(seen[i].time, landings[i].time, 0.5);
    }

    void aLogKeepsToItsStrandOfALoop() {
        const SharedScene truth =
            sceneOf("hills", {"model=exact", "terrain.kind=paths", "ball.vx=25"});
        const std::vector<Frame> expected = framesOf(truth, 120);
        for (const Frame& frame : framesOf(playing(placesOf(truth, 120), truth), 120)) {
            VERIFY_NEAR(cellOf(frame, "clearance"),
                        cellOf(expected.at(static_cast<std::size_t>(frame.index)), "clearance"),
                        1e-6);
            QVERIFY(cellOf(frame, "contacts") >=
                    cellOf(expected.at(static_cast<std::size_t>(frame.index)), "contacts"));
        }
    }

    void aGhostLiesOverTheMainGroundAndEndsWithItsLog() {
        Log log = logOf("frame,x,y\n0,0,300\n10,100,300\n");
        log.name = "mine.csv";
        const SharedScene main = sceneOf("hills", {kFlat[0], "terrain.base=500", "ball.radius=10"});
        const std::vector ghosts{ghostOf(log, main->kind())};
        QCOMPARE(labelOf(ghosts[0], *main).english(), "Log: mine.csv");
        OverviewScan scan(lanesOf(main, ghosts));
        scan.setGoal({20, 0, 20});
        while (scan.advance()) {
        }
        const Overview& overview = scan.overview();
        const std::size_t clearance = overview.channel(1, main->kind().column("clearance"));
        VERIFY_NEAR(overview.cellsAt(10)[clearance].value(), 190, 1e-9);
        QVERIFY(!overview.cellsAt(11)[clearance] && !overview.cellsAt(11).back());
    }

    void theTruePathSetsOffFromAFrameAndIsSaved() {
        ViewedScene viewed(
            playing(logOf("frame,x,y\n0,0,0\n100,300,-100\n"), sceneOf("hills", kFlat)));
        const Ghost ghost = truePathFrom(Run(viewed.scene).at(70)).value();
        viewed.view.ghosts = {ghost, ghostOf(viewed.scene->log(), viewed.scene->kind())};
        Run run(lanesOf(viewed.scene, viewed.view.ghosts)[1]);
        QVERIFY(!run.at(69).isUnderWay());
        for (const double time : {10.0, 0.0, 4.0}) {
            const Vec2 expected(210 + 3 * time, -70 - time + time * time / 2);
            const Vec2 found = run.at(70 + static_cast<FrameIndex>(time)).model().pose().at;
            QVERIFY(distance(found, expected) < 1e-9);
        }
        const ViewedScene opened = parseViewedScene(formatViewedScene(viewed));
        QVERIFY(*opened.scene == *viewed.scene && opened.view == viewed.view);
    }

    void aLogThatGrowsKeepsItsRunAndGoesOn() {
        const SharedScene early = playing(logOf("frame,x,y\n0,0,0\n200,400,0\n"));
        Scene later = *early;
        later.setLog({{}, early->log().rows.spliced(201, 0, LogRow{{402, 7}}.cells())});
        const auto grown = std::make_shared<const Scene>(later);
        Run run(early);
        Playhead playhead = run.at(200);
        QCOMPARE(run.setSource(grown), 201);
        QCOMPARE(run.stepsTo(201), 201 % kCheckpointPeriod);
        playhead.setFuture(grown);
        playhead.advance();
        QVERIFY(playhead.model().pose().at == Vec2(402, 7));
        QVERIFY(run.at(201).model().pose().at == Vec2(402, 7));
    }

    void aLogIsSetByItsKeys() {
        const SharedScene scene =
            sceneOf("hills", {R"(log={"rows": [{"x": 1}, {"x": 2}]})", "log.rows.1.y=5",
                              "log.name=mine", "model=log"});
        QVERIFY(scene->log().at(1).centre == Vec2(2, 5));
        QCOMPARE(scene->log().name, "mine");
        VERIFY_CONTAINS(refusalOf([] { sceneOf("hills", {"log.rows.0.x=1"}); }), "no such entry");
        VERIFY_CONTAINS(refusalOf([] { sceneOf("jump", {"log.name=a"}); }), "unknown key");
    }

    void anotherFrameTimeKeepsThePathInSeconds() {
        const Log log = retimed(*playing(logOf("frame,x,y\n0,0,0\n10,60,30\n")), 10).log();
        QCOMPARE(log.lastFrame(), 30);
        VERIFY_NEAR(distance(log.at(7).centre, Vec2(14, 7)), 0, 1e-9);
        VERIFY_NEAR(distance(log.at(7).velocity, Vec2(2, 1)), 0, 1e-9);
    }
};

const Suite kSuite = Suite::of<LogTest, QCoreApplication>("log_test");

}  // namespace log_test

#include "log_test.moc"
