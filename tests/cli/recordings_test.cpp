#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include "tests/support/checks.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

// Recordings as people have them, with as few flags as they would give.

namespace recordings_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

QString sample(const QString& name) {
    return QString::fromStdString(sourcePath("tests/data/logs/")) + name;
}

QJsonObject objectIn(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

Outcome fitOfGravity(const QString& name, const QStringList& more) {
    return runHillhop(
        QStringList{"fit", "bounce", "--to", sample(name), "--free", "gravity.normal"} + more);
}

double gravityIn(const Outcome& fit) {
    return objectIn(fit.out)["values"].toObject()["gravity.normal"].toDouble();
}

}  // namespace

class RecordingsTest : public QObject {
    Q_OBJECT

private slots:
    void aFilmGivesGravityWithNoFlag() {
        for (const char* name : {"metres-y-up.csv", "below-origin.csv", "height-only.csv",
                                 "short-header.csv", "suffixed-header.csv", "last-row-lands.csv"}) {
            const Outcome fit = fitOfGravity(name, {"--units", "si"});
            VERIFY_NEAR(gravityIn(fit), 9.81, 0.005);
            VERIFY_NEAR(objectIn(fit.out)["errors"].toObject()["gravity.normal"].toDouble(-1),
                        0.001, 0.001);
            VERIFY_CONTAINS(fit.err, "a film with y up, no ground in its way");
            QVERIFY(fit.err.find("stays") == std::string::npos &&
                    fit.err.find("explain") == std::string::npos);
        }
        VERIFY_NEAR(gravityIn(fitOfGravity("missed-detections.csv", {})), 1, 1e-6);
    }

    void secondsAreNeverAGuess() {
        for (const char* name : {"frame-numbers.csv", "no-time.csv"}) {
            const QStringList flags{"--units", "si", "--log-y-up", "--log-scale", "1"};
            VERIFY_CONTAINS(fitOfGravity(name, flags).err, "--log-rate");
            VERIFY_NEAR(gravityIn(fitOfGravity(name, flags + QStringList{"--log-rate", "60"})),
                        9.81, 0.005);
        }
        QCOMPARE(parseCsv(outputOf({"run", "hills", "--log", sample("time-in-ms.csv"), "--log-time",
                                    "ms"}))
                     .size(),
                 60U);
    }

    void aFitSaysWhenItIsWrong() {
        VERIFY_CONTAINS(fitOfGravity("air-drag.csv", {}).err, "it would with air.drag free");
        VERIFY_NEAR(
            gravityIn(fitOfGravity("air-drag.csv", {"--units", "si", "--free", "air.drag"})), 9.81,
            0.01);

        const Outcome both =
            runHillhop({"fit", "rolling", "--to", sample("two-keys-trade-off.csv"), "--free",
                        "material.friction", "--free", "gravity.normal"});
        VERIFY_CONTAINS(both.err, "cannot separate material.friction and gravity.normal");
        QVERIFY(objectIn(both.out)["errors"].toObject()["gravity.normal"].isNull());

        VERIFY_CONTAINS(fitOfGravity("missed-detections.csv", {"--set", "terrain.base=100"}).err,
                        "starts 200 px underground");
    }

    void aGivenValueWinsAndIsContradicted() {
        const QTemporaryDir box;
        const QStringList log{"--terrain", sample("love/landings.level.csv"), "--log",
                              sample("love/landings.csv")};
        const auto exported = [&](const QString& scene, const QStringList& more) {
            const Outcome outcome = runHillhop(
                QStringList{"export", scene, "-o", box.filePath("out.json")} + log + more);
            const Values values = sceneOf(box.filePath("out.json").toStdString())->start();
            return std::tuple(values.number(values.address("ball.radius")),
                              values.number(values.address("gravity.normal")), outcome.err);
        };
        const auto [radius, gravity, notes] = exported("wings", {"--set", "ball.radius=25"});
        QCOMPARE(radius, 25);
        VERIFY_NEAR(gravity, 1.0 / 6, 1e-4);
        VERIFY_CONTAINS(notes, "the log shows radius 16.1 px, but ball.radius is given as 25 px");

        // A saved file lists the default radius, and gives only what differs.
        QCOMPARE(runHillhop({"export", "hills", "--set", "gravity.normal=0.81", "-o",
                             box.filePath("saved.json")})
                     .status,
                 0);
        VERIFY_NEAR(std::get<0>(exported(box.filePath("saved.json"), {})), 16, 0.2);
        VERIFY_NEAR(std::get<1>(exported(box.filePath("saved.json"), {})), 0.25, 1e-9);
        writeFile(box.filePath("typed.json"), "{\"ball\": {\"radius\": 25}}");
        QCOMPARE(std::get<0>(exported(box.filePath("typed.json"), {})), 25);
    }

    void aGlitchIsFoundInAnyRow() {
        const QStringList command{"run", "bounce", "--log", sample("glitch-30hz.csv"), "--faults"};
        for (const auto& [more, frame] :
             {std::pair(QStringList(), "33"), {{"--set", "frame_ms=100"}, "11"}}) {
            const std::vector<CsvRow> faults = parseCsv(outputOf(command + more));
            QCOMPARE(faults.size(), 1U);
            QCOMPARE(faults[0].at("kind") + faults[0].at("frame"), std::string("jolt") + frame);
        }
        QVERIFY(runHillhop(command + QStringList{"--set", "material.friction=0"})
                    .err.find("no effect") == std::string::npos);
    }
};

const Suite kSuite = Suite::of<RecordingsTest, QCoreApplication>("recordings_test");

}  // namespace recordings_test

#include "recordings_test.moc"
