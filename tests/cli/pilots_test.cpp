#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include "tests/support/checks.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace pilots_test {

using namespace hillhop::test;

namespace {

QJsonObject jsonOf(const QString& command) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(outputOf(command.split(' '))))
        .object();
}

}  // namespace

class PilotsTest : public QObject {
    Q_OBJECT

private slots:
    void skillRunAndSweepAgree() {
        const QJsonObject skill = jsonOf("skill wings --frames 60 --pilot-seed 3");
        QCOMPARE(skill.keys().join(' '), "always best human never random skill");
        double mean = 0;
        for (int seed = 3; seed < 11; ++seed)
            mean += jsonOf(QString("run wings --frames 60 --summary --pilot random --pilot-seed %1")
                               .arg(seed))["distance"]
                        .toDouble() /
                    8;
        VERIFY_NEAR(skill["random"].toDouble(), mean, 1e-9);

        const QString sweep = "sweep wings --frames 60 --vary ball.vx=6,9 ";
        const CsvRow swept =
            parseCsv(outputOf((sweep + "--skill --pilot-seed 3").split(' '))).front();
        for (const QString& key : skill.keys())
            QCOMPARE(numberIn(swept, key.toStdString()), skill[key].toDouble());
        // On so short a run a human's errors can pay, and `best` is then that run.
        double furthest = 0;
        for (int seed = 3; seed < 11; ++seed) {
            for (const char* pilot : {"best", "human"}) {
                const QString line =
                    sweep + QString("--pilot %1 --pilot-seed %2").arg(pilot).arg(seed);
                furthest = std::max(
                    furthest, numberIn(parseCsv(outputOf(line.split(' '))).front(), "distance"));
            }
        }
        QCOMPARE(skill["best"].toDouble(), furthest);
    }

    void jumpHasItsOwnFields() {
        const QJsonObject skill = jsonOf("skill jump");
        QCOMPARE(skill.keys().join(' '),
                 "chance expected_score impossible jumps mean_score window_ms");
        QCOMPARE(skill["window_ms"].toDouble(), 200.0);
        QVERIFY(jsonOf("skill jump --pilot-error 150")["mean_score"].toDouble() <
                skill["mean_score"].toDouble() / 2);
    }

    void aPilotsPictureCarriesItsRun() {
        const QTemporaryDir folder;
        const QString picture = folder.filePath("run.png");
        QCOMPARE(runHillhop({"render", "wings", "--pilot", "best", "--frame", "200", "-o", picture})
                     .status,
                 0);
        QCOMPARE(outputOf({"run", picture}), outputOf({"run", "wings", "--pilot", "best"}));
    }

    void onlyThePlayViewHasScenery() {
        const QTemporaryDir folder;
        const auto groundOf = [&](const QString& arguments) {
            const QString path = folder.filePath("ground.png");
            const Outcome outcome =
                runHillhop(("render " + arguments).split(' ') + QStringList{"-o", path});
            if (outcome.status != 0) throw std::runtime_error(outcome.err);
            return QImage(path).pixelColor(1270, 710).name();
        };
        const QString plain = "#d9e5c8";
        QVERIFY(groundOf("wings") != plain && groundOf("hills --play-view") != plain);
        for (const char* arguments : {"endless", "wings --no-play-view", "wings --overlays chord",
                                      "wings --frame 20 --phase detect"})
            QCOMPARE(groundOf(arguments), plain);
    }

    void badPilotsAreRefusedByName_data() {
        QTest::addColumn<QString>("named");
        QTest::newRow("run wings --pilot best --hold 1:5") << "--hold";
        QTest::newRow("render wings --pilot best --hold 1:5 -o x.png") << "--hold";
        QTest::newRow("skill wings --hold 1:5") << "--hold";
        QTest::newRow("run wings --pilot bets") << "--pilot: ";
        QTest::newRow("run wings --pilot human --pilot-error -1") << "--pilot-error";
        QTest::newRow("skill wings --pilot-error -1") << "--pilot-error";
        QTest::newRow("run wings --pilot random --pilot-seed 1.5") << "--pilot-seed";
        QTest::newRow("run wings --pilot-seed 2") << "needs --pilot";
        QTest::newRow("sweep wings --vary ball.vx=1,2 --skill --pilot best") << "--skill";
        QTest::newRow("skill wings --frames 1e9") << "--frames";
        QTest::newRow("render jump --play-view -o x.png") << "--play-view";
    }
    void badPilotsAreRefusedByName() {
        QFETCH(QString, named);
        const Outcome outcome = runHillhop(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, named.toStdString());
    }
};

const Suite kSuite = Suite::of<PilotsTest, QCoreApplication>("pilots_test");

}  // namespace pilots_test

#include "pilots_test.moc"
