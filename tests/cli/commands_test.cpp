#include <QDir>
#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include "core/io/scenes/presets.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace commands_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

Outcome run(const QString& line) {
    return runHillhop(line.split(' '));
}

QJsonObject objectIn(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text).split('\n').front()).object();
}

}  // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void printsFramesAsCsv() {
        const Outcome result = run("run hills --frames 25 --every 10 --hold 0:10 --set ball.vx=12");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.err, "");
        QVERIFY(result.out.starts_with(
            "frame,x,y,vx,vy,speed,held,contacts,ox,oy,ax,ay,bx,by,dx,dy,push_x,push_y,clearance,"
            "energy,kinetic,spin_energy,potential,work,heat,support,friction\n0,210,300,12,0,12,0,"
            "0,,,,,,,,,,,"));
        const std::vector<CsvRow> rows = parseCsv(result.out);
        const Frame last = framesOf(sceneOf("hills", {"holds=[[0,10]]", "ball.vx=12"}), 20).back();
        QCOMPARE(rows.size(), 3U);
        QCOMPARE(rows[1].at("held"), "1");
        QVERIFY(Vec2(numberIn(rows[2], "x"), numberIn(rows[2], "y")) == last.pose.at);
    }

    void printsMetresAndSeconds() {
        const QString drop =
            "run hills --set model=exact --set terrain.waves=[] --set gravity.normal=9.81m/s2 "
            "--set ball.y=2.25m --set frame_ms=10 --units si";
        const CsvRow landing = parseCsv(run(drop + " --events").out).at(0);
        VERIFY_NEAR(numberIn(landing, "time"), std::sqrt(4 / 9.81), 1e-9);
        VERIFY_NEAR(numberIn(landing, "y"), 0.25, 1e-9);
        VERIFY_CONTAINS(run(drop + " --frames 0").out, ",friction,time\n0,2.1,2.25,10,0,");
        VERIFY_NEAR(objectIn(run(drop + " --frames 50 --summary").out)["distance"].toDouble(), 5,
                    1e-9);
    }

    void convertsToAnotherTickRateAndSaysHowFarItStrays() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("game.json");
        const QString convert = "export hills --frame-ms 16.6667 -o " + file;
        VERIFY_CONTAINS(run(convert + " --set model=exact --set material.restitution=1").out,
                        "chaotic");
        VERIFY_CONTAINS(run(convert).out, "chord strays by up to");
        VERIFY_CONTAINS(run(convert + " --set model=exact").out, "exact strays by 0 px");
        const CsvRow second = parseCsv(run("run " + file + " --frames 1 --units si").out).at(1);
        VERIFY_NEAR(numberIn(second, "time"), 0.0166667, 1e-12);
        VERIFY_NEAR(numberIn(second, "vx"), 10 / 3.0, 1e-9);
        VERIFY_CONTAINS(run("export hills --frame-ms 0 -o " + file).err,
                        "--frame-ms: 0 is out of range");
    }

    void aCountMayHaveAnExponentOrALeadingZero() {
        QCOMPARE(parseCsv(run("run hills --frames 010").out).size(), 11U);
        QCOMPARE(parseCsv(run("run hills --frames 1e2").out).size(), 101U);
    }

    void printsJsonLines() {
        const QJsonObject first = objectIn(run("run hills --format json").out);
        QCOMPARE(first["x"].toDouble(), 210.0);
        QVERIFY(first["ax"].isNull());
        QCOMPARE(std::ranges::count(run("run hills --format json").out, '\n'), 301);
    }

    void aLostBallIsAResult() {
        const Outcome result = run("run lost-ball --summary");
        QCOMPARE(result.status, 0);
        QCOMPARE(objectIn(result.out)["lost"].toBool(), true);
        QCOMPARE(objectIn(result.out).keys().join(' '),
                 "air_frames distance fell goal hazard landings longest_chain lost min_clearance "
                 "perfect top_speed");
        VERIFY_CONTAINS(run("run lost-ball --events").out, ",lost,");
    }

    void eventsComeInOrder() {
        const std::vector<CsvRow> rows = parseCsv(run("run original --events --frames 2000").out);
        QVERIFY(rows.size() > 20);
        QVERIFY(std::ranges::is_sorted(rows, {},
                                       [](const CsvRow& row) { return numberIn(row, "time"); }));
    }

    void listsParametersAndPresets() {
        for (const Param& param : sceneOf("hills")->schema().params)
            VERIFY_CONTAINS(run("params hills").out, param.key);
        for (const Preset& preset : presets()) VERIFY_CONTAINS(run("presets").out, preset.key);
        VERIFY_CONTAINS(run("--help").out, "render");
        QVERIFY(run("--version").out.starts_with("hillhop 0."));
    }

    void rendersWithoutADisplay() {
        const QTemporaryDir folder;
        const auto render = [&](const QString& flags) {
            const QString path = folder.filePath("picture.png");
            return run("render close-up --frame 6 -o " + path + " " + flags).status == 0
                       ? QImage(path)
                       : QImage();
        };
        const QImage plain = render("--size 640x400");
        QCOMPARE(plain.size(), QSize(640, 400));
        for (const char* flags :
             {"--phase detect", "--overlays none", "--theme dark", "--view 0,0,300"}) {
            const QImage other = render(QString("--size 640x400 ") + flags);
            QVERIFY2(!other.isNull() && other != plain, flags);
        }
        QCOMPARE(render("--theme transparent").pixelColor(5, 5).alpha(), 0);
    }

    void refusesBadUsage_data() {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, const char* message) {
            QTest::newRow(line) << message;
        };
        row("run", "SCENE is required");
        row("run hils", R"(did you mean "hills"?)");
        row("run missing.json", "missing.json: cannot read the file: No such file");
        row("rnu hills", R"(no such command; did you mean "run"?)");
        row("run .", "Is a directory");
        row("run hills --frames -1", "--frames: \"-1\" does not fit here");
        row("run hills --every 0", "--every");
        row("run hills --format xml", "--format: xml not in {csv,json}");
        row("render hills -o a.png --theme 1", "--theme: 1 not in {dark,light,print,transparent}");
        row("run hills --events --summary", "excludes");
        row("run hills --hold 9:3", "A ≤ B");
        row("run hills --set ball.radius", "KEY=VALUE");
        row("run hills --set ball.radius=nan", "ball.radius");
        row("run hills --set terrain.waves.2.phase=1", "no such entry");
        row("run hills --wobble", "--wobble");
        row("--units si run hills", "the command comes first");
        row("params boats", "allowed: hills");
        row("render hills -o a.bmp", "must end in");
        row("render hills -o a.png --size 16385x10", "1 to 16384");
        row("render hills -o a.png --frame 1 --phase chord", "allowed: move, detect");
        row("render hills -o a.png --overlays cord", R"(did you mean "chord"?)");
    }

    void refusesBadUsage() {
        QFETCH(QString, message);
        const Outcome result = run(QTest::currentDataTag());
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, "");
        VERIFY_CONTAINS(result.err, message.toStdString());
    }

    void saysWhenASettingChangesNothing() {
        const Outcome idle = run("run hills --set material.friction=1 --set ball.x=3 --summary");
        QCOMPARE(idle.status, 0);
        QCOMPARE(std::ranges::count(idle.err, '\n'), 1);
        VERIFY_CONTAINS(idle.err, "material.friction has no effect");

        VERIFY_CONTAINS(run("sweep hills --vary terrain.seed=1,2").err,
                        "terrain.seed has no effect");
        for (const char* line :
             {"run hills --set material.friction=1 --set model=exact",
              "sweep hills --vary model=chord,exact --vary material.friction=0,1"}) {
            const Outcome read = run(line);
            QVERIFY2(read.status == 0 && !read.out.empty() && read.err.empty(), line);
        }
    }

    void aTableGetsItsNotesAndCanBeFitted() {
        const QTemporaryDir folder;
        const QString line = "run hills --frames 0 --terrain " + folder.filePath("t.csv");
        writeFile(folder.filePath("t.csv"), "id,east,up\n1,10,5\n2,12,5\n3,18,3\n");
        const Outcome plain = run(line);
        VERIFY_CONTAINS(
            plain.err,
            R"(x is taken from column 2 ("east"), and y from column 3 ("up"); --terrain-columns)");
        VERIFY_CONTAINS(plain.err, "which runs from 10 to 18; --terrain-fit");

        const Outcome fitted =
            run(line + " --terrain-columns EAST,3 --terrain-fit --set ball.radius=40");
        QCOMPARE(fitted.err, "");
        const CsvRow start = parseCsv(fitted.out).at(0);
        QCOMPARE(start.at("x") + " " + start.at("y"), "0 350");
        QCOMPARE(parseCsv(run(line + " --terrain-fit --set ball.x=7").out).at(0).at("x"), "7");
        VERIFY_CONTAINS(run(line + " --terrain-columns east,down").err,
                        R"(no column "down"; allowed: 1 ("id"), 2 ("east"))");
    }

    void refusesAHugeFileAtOnce() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("huge.json"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize((256 << 20) + 1));
        VERIFY_CONTAINS(run("run " + file.fileName()).err, "huge.json: the file is too large");
    }

    void otherFailuresExitWith1() {
        const QTemporaryDir folder;
        const Outcome unwritable = run("render hills -o " + folder.filePath("none/a.png"));
        QCOMPARE(unwritable.status, 1);
        VERIFY_CONTAINS(unwritable.err, "none/a.png: No such file or directory");
        const Outcome full =
            runProgram("sh", {"-c", "\"$0\" run hills > /dev/full", programPath()});
        QCOMPARE(full.status, 1);
        VERIFY_CONTAINS(full.err, "No space left");
        const Outcome blind = run("hills");
        QCOMPARE(blind.status, 1);
        VERIFY_CONTAINS(blind.err, "needs a display");
        const Outcome unplugged =
            runProgram(programPath(), {}, {"QT_QPA_PLATFORM=no-such-plug-in"});
        QCOMPARE(unplugged.status, 1);
        VERIFY_CONTAINS(unplugged.err, "the window cannot open");
    }

    void anOutputNeverReplacesAnInput_data() {
        addCases(
            {"export wings --log IN -o OUT.csv", "export wings --terrain IN -o OUT.csv",
             "export wings --script IN -o OUT.js", "export IN -o OUT.svg",
             "render wings --ghost IN -o OUT.png", "render IN --frames 0:1 -o OUT.gif",
             "fit wings --to IN --free gravity.normal -o OUT.json",
             "sweep wings --terrain IN --vary ball.x=1,2 --vary ball.y=1,2 --map lost -o OUT.png"});
    }
    void anOutputNeverReplacesAnInput() {
        const QString line = QTest::currentDataTag();
        const QByteArray bytes = line.contains(" IN -o OUT.svg") || line.startsWith("render IN")
                                     ? "{}"
                                 : line.contains("--terrain") ? "x,y\n0,400\n900,400\n"
                                                              : "frame,x,y\n0,0,0\n9,9,9\n";
        for (const bool isHard : {true, false}) {
            const QTemporaryDir folder;
            const std::filesystem::path input = folder.filePath("in.txt").toStdString();
            const std::filesystem::path output =
                folder.filePath("out" + line.section("OUT", 1)).toStdString();
            writeFile(input.c_str(), bytes);
            isHard ? std::filesystem::create_hard_link(input, output)
                   : std::filesystem::create_symlink(input, output);
            const Outcome result = run(QString(line)
                                           .replace(" IN ", QString(" %1 ").arg(input.c_str()))
                                           .replace(" OUT", " " + folder.filePath("out")));
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.err, "would replace the input");
            QCOMPARE(readFile(output), bytes.toStdString());
        }
    }

    void aPresetKeepsItsViewAndASceneMayReplaceItsOwnFile() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("w.json");
        QCOMPARE(run("export wings -o " + file).status, 0);
        QCOMPARE(run("export " + file + " --set ball.radius=9 -o " + file).status, 0);
        const ViewedScene saved = loadScene(file.toStdString());
        QVERIFY(saved.view.isPlayView && *saved.scene == *sceneOf("wings", {"ball.radius=9"}));
    }

    void energyInMetresCountsFromTheZeroOfHeight() {
        const CsvRow row =
            parseCsv(outputOf({"run", "half-pipe", "--frames", "30", "--units", "si"})).back();
        VERIFY_NEAR(
            numberIn(row, "energy"),
            numberIn(row, "kinetic") + numberIn(row, "spin_energy") + numberIn(row, "potential"),
            1e-9);
    }

    void notesWhatMayNotBeMeant() {
        const QString lane =
            QString::fromStdString(sourcePath("tests/data/faults/tight-lane.json"));
        VERIFY_CONTAINS(run("run " + lane).err, "starts 640.0 px higher");
        const QString formula = "run hills --set terrain.kind=formula --set terrain.formula=400+k";
        VERIFY_CONTAINS(run(formula).err, "k in the formula is 1");
        QCOMPARE(run(formula + " --set terrain.coefficients.k=1").err, "");
    }
};

const Suite kSuite = Suite::of<CommandsTest, QCoreApplication>("commands_test");

}  // namespace commands_test

#include "commands_test.moc"
