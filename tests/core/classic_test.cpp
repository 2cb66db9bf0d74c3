#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace classic_test {

using namespace hillhop;
using namespace hillhop::test;

class ClassicTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheOriginal_data() { addCases({"coast", "held", "lost", "pulse", "small"}); }

    void matchesTheOriginal() {
        const std::string stem = sourcePath("tests/data/classic/") + QTest::currentDataTag();
        const std::vector<CsvRow> rows = readCsv(stem + ".csv");
        const std::vector<Frame> frames = framesOf(sceneOf(stem + ".json"), std::ssize(rows) - 1);
        QVERIFY(rows.size() > 50);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            VERIFY_NEAR(cellOf(frames[i], "x"), numberIn(rows[i], "x"), 1e-6);
            VERIFY_NEAR(cellOf(frames[i], "y"), numberIn(rows[i], "y"), 1e-6);
            VERIFY_NEAR(cellOf(frames[i], "speed"), numberIn(rows[i], "speed"), 1e-6);
            QCOMPARE(cellOf(frames[i], "contacts"), numberIn(rows[i], "contacts"));
        }
    }

    void losesTheBallIn108Of150Settings() {
        int lost = 0;
        for (const SharedScene& scene : speedRadiusGrid("classic")) {
            lost += static_cast<int>(summaryOf(scene, 1000, "lost"));
        }
        QCOMPARE(lost, 108);
    }

    void countsDistanceAcrossWraps() {
        const SharedScene scene = sceneOf("original");
        const auto wraps = static_cast<double>(eventsOf(scene, 300, "wrap").size());
        QVERIFY(wraps >= 2);
        VERIFY_NEAR(summaryOf(scene, 300, "distance"),
                    framesOf(scene, 300).back().pose.at.x + 1000 * wraps - 210, 1e-9);
    }

    void startsAsGivenEvenWhenBuried() {
        const SharedScene scene = sceneOf("original", {"ball.y=600"});
        QCOMPARE(framesOf(scene, 0).front().pose.at.y, 600.0);
        QCOMPARE(eventsOf(scene, 10, "lost").at(0).time, 0.0);
    }

    void neverPrintsNaN() {
        QVERIFY(holdsForAll(200, [] {
            const Settings rules{"model=classic", setting("arcade.loss", anyNumber(0, 1)),
                                 setting("classic.wrap", anyOf<double>({0, 10, 1000}))};
            for (const Frame& frame :
                 framesOf(notedScene("hills",
                                     rules + anyWildTerrain() + anyExtremeBall() + anyHolds(100)),
                          100)) {
                for (const Cell& cell : frame.cells)
                    require(std::isfinite(cell.value_or(0)), "finite cells");
            }
        }));
    }
};

const Suite kSuite = Suite::of<ClassicTest, QCoreApplication>("classic_test");

}  // namespace classic_test

#include "classic_test.moc"
