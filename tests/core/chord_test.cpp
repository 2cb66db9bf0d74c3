#include "core/sim/timeline/moment.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace chord_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

Vec2 pointOf(const Frame& frame, std::string_view x, std::string_view y) {
    return {cellOf(frame, x), cellOf(frame, y)};
}

/// How far the ball moves in the last hundred of these frames.
double lateMotion(const std::vector<Frame>& frames) {
    double path = 0;
    for (std::size_t i = frames.size() - 100; i < frames.size(); ++i)
        path += distance(frames[i].pose.at, frames[i - 1].pose.at);
    return path;
}

}  // namespace

class ChordTest : public QObject {
    Q_OBJECT

private slots:
    void sinksAtMostAPixelInAll150Settings() {
        double deepest = 0;
        for (const SharedScene& scene : speedRadiusGrid("chord")) {
            QVERIFY(lateMotion(framesOf(scene, 1000)) > 20);
            deepest = std::min(deepest, summaryOf(scene, 1000, "min_clearance"));
        }
        qInfo("deepest: %.3f px", deepest);
        QVERIFY(deepest >= -1);
    }

    void aContactFromBeforeAnEditIsDrawnAsItWas() {
        Run run(sceneOf("close-up", {R"(edits=[{"frame":6,"key":"ball.radius","value":20}])"}));
        const Inset edited = capture(run, 6)->nearestMagnifier({}).value();
        const Inset own = Run(sceneOf("close-up"))
                              .at(edited.frame.value())
                              .explainer()
                              ->explain({})
                              .inset.value();
        QVERIFY(*edited.frame < 6 && edited.bounds.x == own.bounds.x &&
                edited.bounds.y == own.bounds.y);
    }

    void pushesByTheCorrectionVector() {
        // Dropped 3 px into level ground: the half chord is √(25² − 22²) = 11.87, so A and B are at
        // ±10.
        const Frame frame =
            framesOf(sceneOf("hills",
                             {"terrain.waves=[]", "ball={\"x\":0,\"y\":375,\"vx\":0,\"vy\":2}"}),
                     1)
                .back();
        QCOMPARE(pointOf(frame, "ox", "oy"), Vec2(0, 378));
        QCOMPARE(pointOf(frame, "ax", "ay"), Vec2(-10, 400));
        QCOMPARE(pointOf(frame, "bx", "by"), Vec2(10, 400));
        QCOMPARE(pointOf(frame, "dx", "dy"), Vec2(0, 400));
        QCOMPARE(pointOf(frame, "push_x", "push_y"), Vec2(0, -3));
        QCOMPARE(cellOf(frame, "contacts"), 11.0);
        QCOMPARE(frame.pose.at, Vec2(0, 375));
    }

    void gainsOnceAFrameDownhillEitherWay() {
        for (const double way : {1, -1}) {
            const auto frames =
                framesOf(sceneOf("hills", {"terrain.waves=[]", setting("terrain.slope", 0.2 * way),
                                           "ball.x=0", "ball.y=400", setting("ball.vx", 30 * way),
                                           "ball.vy=7"}),
                         10);
            VERIFY_NEAR(cellOf(frames[10], "speed") - cellOf(frames[0], "speed"), 10 * (0.5 - 0.01),
                        1e-9);
        }
    }

    void aCrashCostsWhatImpactSays() {
        const auto frames = framesOf(
            sceneOf("hills", {"terrain.waves=[]", "arcade.impact=0.5", "arcade.decay=0"}), 12);
        // It falls the 75 px in its twelfth frame, at (10, 12).
        QCOMPARE(cellOf(frames[11], "speed"), 10.0);
        VERIFY_NEAR(cellOf(frames[12], "speed"), 10 - 0.5 * 10 * (1 - 10 / std::hypot(10, 12)),
                    1e-12);
    }

    void keepsTheBallOnAnyTerrain() {
        QVERIFY(holdsForAll(200, [] {
            const SharedScene scene =
                notedScene("hills", anyWildTerrain() + anyExtremeBall() + anyHolds(60));
            const auto value = [&](const char* key) {
                return scene->start().number(scene->schema().address(key));
            };
            for (const Frame& frame : framesOf(scene, 60)) {
                requireAtMost(-cellOf(frame, "clearance"), std::min(1.0, value("ball.radius") / 10),
                              "the depth of the rim");
                require(Interval{2, value("speed.max")}.contains(cellOf(frame, "speed")),
                        "v in its range");
                require(cellOf(frame, "vx") * value("ball.vx") >= 0, "the same way");
            }
        }));
    }

    void neitherHopsNorGainsOnLevelGround() {
        QVERIFY(holdsForAll(100, [] {
            const SharedScene scene =
                notedScene("hills", Settings{"terrain.waves=[]", "ball.y=400",
                                             setting("ball.radius", anyMagnitude(0.5, 500)),
                                             setting("ball.vx", anyNumber(-50, 50))} +
                                        anyHolds(100));
            const std::vector<Frame> frames = framesOf(scene, 100);
            for (std::size_t i = 1; i < frames.size(); ++i) {
                requireAtMost(cellOf(frames[i], "speed"), cellOf(frames[i - 1], "speed"),
                              "the speed");
                requireAtMost(cellOf(frames[i], "clearance"), 1e-9, "the clearance");
                require(cellOf(frames[i], "contacts") > 0, "contact");
            }
        }));
    }

    void restsAgainstAWallWithoutJitter() {
        QVERIFY(holdsForAll(100, [] {
            const SharedScene scene = notedScene(
                "hills", Settings{R"(terrain.waves=[{"amplitude":3000,"wavelength":1500}])",
                                  "terrain.base=-2500", "ball.x=0", "ball.y=0",
                                  setting("ball.radius", anyMagnitude(2, 100)),
                                  setting("ball.vx", anyNumber(-50, 50))} +
                             anyHolds(100));
            requireAtMost(lateMotion(framesOf(scene, 600)), 0, "the late motion");
        }));
    }

    void aSlowBallGetsOnOrStallsWithoutJitter() {
        QVERIFY(holdsForAll(100, [] {
            const SharedScene scene = notedScene(
                "hills", Settings{setting("terrain.waves.0.wavelength", anyNumber(60, 200)),
                                  "speed.max=2", setting("gravity.normal", anyNumber(1, 4)),
                                  setting("ball.radius", anyNumber(5, 40))});
            const std::vector<Frame> frames = framesOf(scene, 500);
            const auto move = [&](std::size_t i) {
                return frames[i].pose.at.x - frames[i - 1].pose.at.x;
            };
            // Samples can set a crawling ball back once. Jitter is doing so again and again.
            double recent = 0;
            const auto reverses = [&](std::size_t i) {
                return i >= 2 && move(i) * move(i - 1) < 0 ? 1 : 0;
            };
            for (std::size_t i = 2; i < frames.size(); ++i) {
                recent += reverses(i) - (i > 40 ? reverses(i - 40) : 0);
                requireAtMost(recent, 16, "the number of reversals in 40 frames");
            }
        }));
    }

    void aBuriedStartIsLiftedStraightUp() {
        const Frame start = framesOf(sceneOf("hills", {"ball.y=900"}), 0).front();
        QCOMPARE(start.pose.at.x, 210.0);
        VERIFY_NEAR(cellOf(start, "clearance"), 0, 1e-9);
    }

    void hopsAreNotEvents() {
        const SharedScene scene = sceneOf("hills");
        const std::vector<Frame> frames = framesOf(scene, 1002);
        const auto inAir = [&](std::size_t i) { return cellOf(frames[i], "contacts") == 0; };
        std::vector<double> takeoffs;
        for (std::size_t i = 1; i <= 1000; ++i) {
            if (!inAir(i - 1) && inAir(i) && inAir(i + 1) && inAir(i + 2))
                takeoffs.push_back(static_cast<double>(i));
        }
        QVERIFY(!takeoffs.empty());
        QVERIFY(std::ranges::equal(eventsOf(scene, 1000, "takeoff"), takeoffs, {}, &Event::time));
    }

    void phasesVisitEverySubStep() {
        const Playhead playhead =
            Run(sceneOf("hills", {"terrain.waves=[]", "ball.y=400", "ball.vx=30"})).at(3);
        std::string keys;
        for (const Phase& phase : playhead.explainer()->phases()) {
            if (phase.round == 0) keys += std::string(phase.key) + " ";
        }
        QCOMPARE(keys, "move detect chord correct ");
        std::string moves;
        for (const Phase& phase : playhead.explainer()->phases()) {
            if (phase.key == "move") moves += phase.roundLabel.english() + ';';
        }
        QCOMPARE(moves, "sub-step 1 of 3;sub-step 2 of 3;sub-step 3 of 3;");
    }
};

const Suite kSuite = Suite::of<ChordTest, QCoreApplication>("chord_test");

}  // namespace chord_test

#include "chord_test.moc"
