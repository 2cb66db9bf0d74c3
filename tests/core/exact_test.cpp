#include "core/analysis/report.hpp"
#include "core/base/numbers.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace exact_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

SharedScene exact(const Settings& settings) {
    return sceneOf("hills", Settings{"model=exact"} + settings);
}

std::string waveOf(double amplitude, double wavelength, double phase) {
    return R"({"amplitude":)" + formatExact(amplitude) + R"(,"wavelength":)" +
           formatExact(wavelength) + R"(,"phase":)" + formatExact(phase) + '}';
}

double anyLargePhase() {
    return anyMagnitude(7, 1e9) * (anyTruth() ? 1 : -1);
}

void requireTheSameRun(const SharedScene& scene, const SharedScene& plain, FrameIndex last) {
    requireAtMost(std::abs(summaryOf(scene, last, "landings") - summaryOf(plain, last, "landings")),
                  1, "the difference in landings");
    requireAtMost(
        distance(framesOf(scene, last).back().pose.at, framesOf(plain, last).back().pose.at), 1e-3,
        "the difference");
}

}  // namespace

class ExactTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheReference_data() {
        addCases({"exact/bounce", "exact/dive", "exact/friction", "exact/ripples", "exact/valley",
                  "paths/ceiling", "paths/crossing", "paths/dome", "paths/gap", "paths/loop",
                  "paths/overhang"});
    }

    void matchesTheReference() {
        const std::string stem = sourcePath("tests/data/") + QTest::currentDataTag();
        const SharedScene scene = sceneOf(stem + ".json");
        const std::vector<CsvRow> rows = readCsv(stem + ".csv");
        const std::vector<Frame> frames = framesOf(scene, std::ssize(rows) - 1);
        QCOMPARE(rows.size(), stem.find("/data/paths/") == std::string::npos ? 201U : 121U);
        double worst = 0;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            for (const char* name : {"x", "y", "vx", "vy"}) {
                worst =
                    std::max(worst, std::abs(cellOf(frames[i], name) - numberIn(rows[i], name)));
            }
        }
        qInfo("worst error: %.2g", worst);
        QVERIFY(worst < 1e-7);

        std::vector<Event> events;
        forEachEvent(scene, frames.back().index,
                     [&](const Event& event) { events.push_back(event); });
        const std::vector<CsvRow> expected = readCsv(stem + ".events.csv");
        QCOMPARE(events.size(), expected.size());
        for (std::size_t i = 0; i < events.size(); ++i) {
            QCOMPARE(std::string(events[i].type->key), expected[i].at("kind"));
            VERIFY_NEAR(events[i].time, numberIn(expected[i], "time"), 1e-7);
        }
    }

    void aSlidingDiscSpinsUpToTwoThirdsOfItsSpeed() {
        const auto frames = framesOf(exact({"terrain.waves=[]", "ball.y=375", "ball.vx=9",
                                            "material.friction=0.1", "material.inertia=0.5"}),
                                     40);
        VERIFY_NEAR(cellOf(frames[20], "vx"), 7, 1e-9);
        VERIFY_NEAR(cellOf(frames[40], "vx"), 6, 1e-9);
        VERIFY_NEAR(cellOf(frames[40], "energy"), 0.75 * 36 - 375, 1e-9);
    }

    void frictionStopsASlideAtTheBrakingDistance() {
        const SharedScene scene =
            exact({"terrain.waves=[]", "ball.y=375", "material.friction=0.25"});
        VERIFY_NEAR(summaryOf(scene, 100, "distance"), 100 / (2 * 0.25), 1e-9);
    }

    void itPivotsOffACornerWhereTheSupportEnds() {
        // With speed v on a corner of radius r it leaves at cos θ = (2 + v²/(g·r)) / 3.
        const SharedScene scene =
            exact({"terrain.kind=points", "terrain.points=[[220,400],[221,2000]]", "ball.y=375",
                   "ball.vx=2"});
        const Event takeoff = eventsOf(scene, 40, "takeoff").at(0);
        VERIFY_NEAR((400 - takeoff.at.y) / 25, (2 + 4.0 / 25) / 3, 1e-7);
    }

    void aThinSpikeIsNotSteppedOver() {
        const SharedScene scene =
            exact({"terrain.kind=points", "terrain.points=[[700,400],[700.001,100],[700.002,400]]",
                   "ball.radius=0.5", "ball.vx=1000"});
        VERIFY_NEAR(eventsOf(scene, 1, "landing").at(0).time, (700 - 0.5 - 210) / 1000, 1e-5);
    }

    void itSkimsOverABedOfNeedles() {
        const SharedScene scene =
            exact({"terrain.waves.0.amplitude=1000", "terrain.waves.0.wavelength=1"});
        // The tips are at y = −600. A ball that dips between them would stop, or be thrown back.
        const std::vector<Frame> frames = framesOf(scene, 60);
        for (std::size_t i = 1; i < frames.size(); ++i) {
            VERIFY_NEAR(frames[i].pose.at.y, -625, 0.1);
            QVERIFY(frames[i].pose.at.x - frames[i - 1].pose.at.x > 8);
            QVERIFY(cellOf(frames[i], "clearance") > -1e-6);
        }
    }

    void aLargePhaseAddsNoLandings() {
        const SharedScene scene = sceneOf(sourcePath("tests/data/faults/exact-large-phase.json"));
        QCOMPARE(summaryOf(scene, 60, "landings"), 3.0);
    }

    void wholeTurnsOfAPhaseChangeNothing() {
        QVERIFY(holdsForAll(100, [] {
            const std::string ripple = waveOf(anyMagnitude(0.1, 20), anyMagnitude(40, 400), 0);
            const double amplitude = anyMagnitude(5, 1000);
            const double wavelength = amplitude * anyNumber(4, 20);
            const double phase = anyLargePhase();
            const Settings ball = Settings{"model=exact"} + anyOrdinaryBall();
            const auto sceneAt = [&](double turn) {
                return notedScene("hills",
                                  ball + Settings{"terrain.waves=[" + ripple + ',' +
                                                  waveOf(amplitude, wavelength, turn) + ']'});
            };
            const SharedScene scene = sceneAt(phase);
            requireTheSameRun(scene, sceneAt(std::atan2(std::sin(phase), std::cos(phase))), 40);
            const Vec2 end = framesOf(scene, 0).back().pose.at;
            require(framesOf(mirrored(*scene), 0).back().pose.at.y == end.y, "the mirrored start");
        }));
    }

    void aFarEndOfASlopeChangesNothing() {
        QVERIFY(holdsForAll(100, [] {
            const double slope = anyNumber(-0.9, 0.9);
            const Settings ball =
                anyOrdinaryBall() + Settings{"model=exact", "terrain.kind=points",
                                             setting("material.restitution", anyNumber(0, 0.8))};
            const auto sceneTo = [&](double x) {
                return notedScene("hills", ball + Settings{"terrain.points=[[-5000," +
                                                           formatExact(400 - 5000 * slope) + "],[" +
                                                           formatExact(x) + ',' +
                                                           formatExact(400 + slope * x) + "]]"});
            };
            const SharedScene scene = sceneTo(anyMagnitude(1e4, 1e9));
            const SharedScene plain = sceneTo(5000);
            requireAtMost(summaryOf(scene, 60, "landings"), summaryOf(plain, 60, "landings") + 3,
                          "the landings");
            requireAtMost(
                distance(framesOf(scene, 60).back().pose.at, framesOf(plain, 60).back().pose.at),
                1e-2, "the difference");
        }));
    }

    void itRestsOnNeedlesWithoutSinking() {
        const SharedScene scene = sceneOf(sourcePath("tests/data/faults/exact-sinks.json"));
        QVERIFY(summaryOf(scene, 200, "min_clearance") > -1e-6);
        const Frame last = framesOf(scene, 200).back();
        QVERIFY(cellOf(last, "speed") == 0 && cellOf(last, "contacts") == 2);
    }

    void noBedOfNeedlesLetsItSink() {
        QVERIFY(holdsForAll(20, [] {
            const double amplitude = anyMagnitude(100, 1e4);
            const std::string waves =
                waveOf(amplitude, anyMagnitude(1, 4), anyTruth() ? 0 : anyLargePhase()) + ',' +
                waveOf(anyMagnitude(1, 100), anyMagnitude(30, 300), anyNumber(-3, 3));
            const SharedScene scene = notedScene(
                "hills", Settings{"model=exact", "terrain.waves=[" + waves + ']',
                                  setting("ball.radius", anyMagnitude(3, 30)),
                                  setting("ball.x", anyNumber(-1000, 1000)), "gravity.normal=3",
                                  setting("material.restitution", anyNumber(0, 0.7))});
            requireAtMost(-summaryOf(scene, 20, "min_clearance"), 1e-6, "the depth of the rim");
        }));
    }

    void theHalfPipeLosesNothing() {
        const auto frames = framesOf(sceneOf("half-pipe"), 1000);
        VERIFY_NEAR(cellOf(frames.back(), "energy"), cellOf(frames.front(), "energy"), 1e-5);
    }

    void aRollingBallSettlesInAShallowGroove() {
        const SharedScene scene = exact(
            {R"(terrain={"waves":[{"amplitude":8,"wavelength":41}],"slope":0.01})",
             "ball.radius=28", "ball.vx=9", "material.friction=1.14", "material.inertia=0.5"});
        const Frame last = framesOf(scene, 300).back();
        QCOMPARE(cellOf(last, "contacts"), 2.0);
        QVERIFY(cellOf(last, "speed") == 0);
    }

    void aNarrowValleyHoldsItOnTwoContacts() {
        const Frame last =
            framesOf(exact({"terrain.waves.0.wavelength=120", "ball.x=10", "ball.vx=0"}), 300)
                .back();
        QCOMPARE(cellOf(last, "contacts"), 2.0);
        VERIFY_NEAR(last.pose.at.x, 0, 1e-6);
        VERIFY_NEAR(cellOf(last, "clearance"), 0, 1e-6);
    }
};

const Suite kSuite = Suite::of<ExactTest, QCoreApplication>("exact_test");

}  // namespace exact_test

#include "exact_test.moc"
