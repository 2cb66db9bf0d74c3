#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <fmt/format.h>

#include "core/io/text_file.hpp"
#include "tests/engines/engines.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace check_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

QString sample(const QString& name) {
    return QString::fromStdString(sourcePath("tests/data/logs/")) + name;
}

struct Report {
    explicit Report(const QStringList& arguments) {
        const Outcome outcome = runHillhop(QStringList{"check", "--format", "json"} + arguments);
        status = outcome.status;
        json = QJsonDocument::fromJson(QByteArray::fromStdString(outcome.out)).object();
    }

    [[nodiscard]] double found(const char* key, double otherwise = 0) const {
        return json["found"][key].toDouble(otherwise);
    }
    [[nodiscard]] double share(const QString& cause) const {
        return json["losses"][cause].toDouble(-1);
    }
    /// As in "12 snag, 40 jitter".
    [[nodiscard]] std::string faults() const {
        QStringList list;
        for (const auto& fault : json["faults"].toArray())
            list.append(QString("%1 %2")
                            .arg(fault.toObject()["frame"].toInt())
                            .arg(fault.toObject()["kind"].toString()));
        return list.join(", ").toStdString();
    }

    int status = 0;
    QJsonObject json;
};

/// A game that loses its speed to one cause, until the advice on that is followed.
Level gameWith(const QString& cause, bool turns, bool isMended) {
    Level game{
        .radius = 20, .gravity = 0.2, .friction = turns ? 0.5 : 0, .turns = turns, .rate = 50};
    double slope = 0.3;
    double amplitude = 10;
    double facet = 10;
    if (cause == "cap") {
        game.metre = isMended ? 100 : 6;
        game.cap = 2 * game.metre;
    } else if (cause == "damping") {
        game.damping = isMended ? 0 : 0.01;
    } else if (cause == "friction") {
        // A ball that may turn still slips on a steep slope, until it has the grip to roll.
        game.friction = isMended ? (turns ? 0.5 : 0) : 0.1;
        slope = turns ? 0.55 : 0.13;
        amplitude = 25;
    } else if (cause == "joints") {
        slope = 0;
        amplitude = 180;
        facet = isMended ? 12 : 140;
    } else {
        game.restitution = isMended ? 1 : 0.6;
        slope = amplitude = 0;
    }
    const auto groundAt = [&](double x) { return 400 + slope * x - amplitude * std::cos(x / 260); };
    for (int i = -40; i * facet < 15'000; ++i)
        game.chain.emplace_back(i * facet, groundAt(i * facet));
    game.start = {100, groundAt(100) - (cause == "landings" ? 400 : 35)};
    game.velocity = {cause == "joints" ? 0 : 3, 0};
    return game;
}

}  // namespace

class CheckTest : public QObject {
    Q_OBJECT

    QTemporaryDir box_;

    /// The report on a game, and the energy that its ball has at the end.
    std::pair<Report, double> played(const Level& game, bool inBox2d) {
        const std::vector<EngineFrame> frames = (inBox2d ? playInBox2d : playInChipmunk)(game, 400);
        std::string level = "x,y\n";
        for (const Vec2 corner : game.chain) level += fmt::format("{},{}\n", corner.x, corner.y);
        std::string log = "t,x,y\n";
        for (std::size_t i = 0; i < frames.size(); ++i)
            log += fmt::format("{:.4f},{:.3f},{:.3f}\n", static_cast<double>(i) / game.rate,
                               frames[i].centre.x, frames[i].centre.y);
        writeFile(box_.filePath("level.csv"), QByteArray::fromStdString(level));
        writeFile(box_.filePath("game.csv"), QByteArray::fromStdString(log));
        const EngineFrame& end = frames.back();
        return {Report({"hills", "--terrain", box_.filePath("level.csv"), "--log",
                        box_.filePath("game.csv")}),
                lengthSquared(end.velocity) / 2 + square(end.spin * game.radius) / 4 -
                    game.gravity * (end.centre.y - game.start.y)};
    }

private slots:
    void aBuiltInModelsLossNamesItsOwnKeysAndEndsAtAFall() {
        const Outcome fallen = runHillhop({"check", "wings", "--set", "terrain.kind=paths", "--set",
                                           R"(terrain.paths=["M 0 400 H 900"])"});
        VERIFY_CONTAINS(fallen.out, "arcade.impact");
        QVERIFY(fallen.out.find("speed cap") == std::string::npos &&
                fallen.out.find("Box2D") == std::string::npos);
    }

    void logsOfLoveGiveTheirValuesAndTheirCause() {
        const QJsonObject truths =
            QJsonDocument::fromJson(
                QByteArray::fromStdString(readFile(sample("love/truth.json").toStdString())))
                .object();
        QCOMPARE(truths.size(), 5);
        for (const QString& name : truths.keys()) {
            const QJsonValue truth = truths[name];
            const Report report({"hills", "--terrain", sample("love/" + name + ".level.csv"),
                                 "--log", sample("love/" + name + ".csv")});
            QCOMPARE(report.status, 0);
            VERIFY_NEAR(report.found("frame_ms"), truth["frame_ms"].toDouble(), 1e-9);
            VERIFY_NEAR(report.found("ball.radius"), truth["radius"].toDouble(), 1);
            VERIFY_NEAR(report.found("gravity.normal") * 3600, truth["gravity_px_s2"].toDouble(),
                        6);
            VERIFY_NEAR(report.found("air.damping") * 60, truth["damping_per_s"].toDouble(), 0.01);
            VERIFY_NEAR(report.found("speed.max") * 60, truth["speed_cap_px_s"].toDouble(), 3);
            VERIFY_NEAR(report.found("material.friction"), truth["friction"].toDouble(), 0.01);
            VERIFY_NEAR(report.found("material.restitution"), truth["restitution"].toDouble(),
                        0.02);
            QVERIFY(report.share(truth["cause"].toString()) > 0.8);
            double sum = 0;
            for (const QString& cause : report.json["losses"].toObject().keys())
                sum += report.share(cause);
            VERIFY_NEAR(sum, 1, 1e-9);
        }
    }

    void aPlantedCauseIsNamedAndItsAdviceWorks_data() {
        addCases({"cap", "damping", "friction", "joints", "landings"});
    }
    void aPlantedCauseIsNamedAndItsAdviceWorks() {
        const QString cause = QTest::currentDataTag();
        for (const bool inBox2d : {true, false}) {
            for (const bool turns : {false, true}) {
                const std::string which = fmt::format("Box2D {}, turns {}", inBox2d, turns);
                const auto [before, energyBefore] = played(gameWith(cause, turns, false), inBox2d);
                QVERIFY2(before.share(cause) > 0.6, which.c_str());
                const auto [after, energyAfter] = played(gameWith(cause, turns, true), inBox2d);
                // What is left of the loss may still be the largest part of very little.
                QVERIFY2(energyAfter > energyBefore, which.c_str());
                QVERIFY2(after.share(cause) < 0.3 || -energyAfter < -energyBefore / 3,
                         which.c_str());
            }
        }
    }

    void plantedFaultsAreNamed() {
        for (const auto& [name, faults] :
             {std::pair<QString, const char*>("seam-hop", "55 hop"),
              {"dead-landing", "27 snag"},
              {"slope-creep", "30 creep"},
              {"loop-stall", "128 stall"},
              {"whole-pixels", ""},
              {"elastic-loss", "37 snag, 104 snag, 162 snag, 212 snag, 257 snag, 333 snag"},
              {"elastic-gain",
               "21 surge, 65 surge, 113 surge, 165 surge, 221 surge, 281 surge, 345 surge, 413 "
               "surge, 485 surge, 561 surge"}}) {
            const Report report(
                {sample("planted/" + name + ".json"), "--log", sample("planted/" + name + ".csv")});
            QCOMPARE(report.faults(), faults);
            QCOMPARE(report.status, report.faults().empty() ? 0 : 3);
        }
        const Report redrawn({"hills", "--terrain", sample("planted/repeated-rows.level.csv"),
                              "--log", sample("planted/repeated-rows.csv")});
        QCOMPARE(redrawn.faults(), "");
        QCOMPARE(redrawn.found("frame_ms"), 1000.0 / 60);
    }

    void aFaultIsNotExplainedAwayAsAValue() {
        const auto bare = [](const QString& name, const char* slope) {
            return Report({"bounce", "--set", "terrain.base=400", "--set", slope, "--log",
                           sample("planted/" + name + ".csv")});
        };
        QCOMPARE(bare("dead-landing", "terrain.slope=0").faults(), "27 snag");
        QCOMPARE(bare("elastic-gain", "terrain.slope=0").json["faults"].toArray().size(), 10);
        const Report creep = bare("slope-creep", "terrain.slope=0.5");
        QCOMPARE(creep.faults(), "30 creep");
        QCOMPARE(creep.json["found"].toObject().keys(), QStringList{"ball.radius"});
    }

    void rollingAndSlidingAreNotToldApartOnOneSlope() {
        writeFile(box_.filePath("roll.csv"),
                  QByteArray::fromStdString(outputOf({"run", "rolling", "--frames", "100"})));
        const QStringList command{"check", "bounce",
                                  "--set", "terrain.slope=0.25",
                                  "--set", "gravity.normal=0.3",
                                  "--log", box_.filePath("roll.csv")};
        VERIFY_CONTAINS(outputOf(command), "so neither is blamed");
        QCOMPARE(Report(command.mid(1)).share("friction"), 0);
        VERIFY_CONTAINS(outputOf({"check", "rolling", "--frames", "100"}), "No energy is lost");
    }

    void aModelsRunHasLossesToo() {
        QVERIFY(Report({"bounce", "--frames", "300"}).share("landings") > 0.99);
        QVERIFY(Report({"bounce", "--set", "material.restitution=1", "--set", "air.damping=0.01",
                        "--frames", "300"})
                    .share("damping") > 0.95);
    }

    void theStatusTellsAScript() {
        const QStringList hop{"check", sample("planted/seam-hop.json"), "--log",
                              sample("planted/seam-hop.csv")};
        VERIFY_CONTAINS(runHillhop(hop).out, "love.physics.newChainShape");
        QCOMPARE(runHillhop(hop + QStringList{"--allow", "snag,hop"}).status, 0);
        VERIFY_CONTAINS(runHillhop(hop + QStringList{"--allow", "hopp"}).err, "did you mean");
        writeFile(box_.filePath("crash.csv"), "frame,x,y\n0,0,0\n1,1,1\n90,2,2\n");
        const Outcome crashed = runHillhop({"check", "hills", "--log", box_.filePath("crash.csv")});
        QCOMPARE(crashed.status, 2);
        VERIFY_CONTAINS(crashed.err, "only 3 rows");
    }

    void aCourseWithAnImpossibleJumpFails() {
        QCOMPARE(runHillhop({"check", "play"}).status, 0);
        const Outcome tooFar = runHillhop({"check", "play", "--set", "course.gap_max=700"});
        QCOMPARE(tooFar.status, 3);
        VERIFY_CONTAINS(tooFar.out, "no hold lands jump 15");
    }

    void theBestPilotPlaysForAGoal() {
        const auto raceTo = [&](int x) {
            return QStringList{
                "wings",
                "--frames",
                "300",
                "-o",
                box_.filePath("won.json"),
                "--set",
                QString("zones=[{\"kind\": \"goal\", \"d\": \"M %1 -9000 h 50 v 20000 h -50 Z\"}]")
                    .arg(x)};
        };
        const Outcome tooFar = runHillhop(QStringList{"check"} + raceTo(90'000));
        QCOMPARE(tooFar.status, 3);
        VERIFY_CONTAINS(tooFar.out, "no proof");
        QVERIFY(!QFile::exists(box_.filePath("won.json")));

        const Report won(raceTo(4000));
        QCOMPARE(won.status, 0);
        QVERIFY(!sceneOf(box_.filePath("won.json").toStdString())->holds().empty());
        QCOMPARE(Report({box_.filePath("won.json"), "--pilot", "never", "--frames",
                         QString::number(won.json["goal"].toInt())})
                     .status,
                 3);
        QCOMPARE(Report({box_.filePath("won.json")}).json["goal"].toDouble(-1),
                 won.json["goal"].toDouble());
    }
};

const Suite kSuite = Suite::of<CheckTest, QCoreApplication>("check_test");

}  // namespace check_test

#include "check_test.moc"
