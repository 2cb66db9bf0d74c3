#include <QTest>

#include "core/sim/timeline/run.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace glide_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

/// With nothing added to the physics.
const Settings kPlain{"model=glide", "glide.grace=0", "glide.drag=0", "speed.min=0",
                      "speed.max=1000"};

SharedScene plain(const Settings& settings) {
    return notedScene("hills", kPlain + settings);
}

/// With no gravity, towards a slope that falls to the right by 20°, at an angle in degrees to it.
Settings landingAt(double angle) {
    const Vec2 velocity = rotated({10, 0}, radians(20 + angle));
    return {"terrain.waves=[]",
            setting("terrain.slope", std::tan(radians(20))),
            "gravity.normal=0",
            "ball.x=0",
            "ball.y=320",
            setting("ball.vx", velocity.x),
            setting("ball.vy", velocity.y)};
}

SharedScene anyGlide(int frames) {
    const Settings radius{setting("ball.radius", anyMagnitude(0.5, 200))};
    return notedScene("hills", Settings{"model=glide", setting("glide.grace", anyNumber(0, 45)),
                                        setting("arcade.impact", anyNumber(0, 2))} +
                                   (anyTruth() ? anySharpTerrain() : anyWildTerrain()) +
                                   anyArcadeRules() +
                                   (anyTruth() ? anyOrdinaryBall() + radius : anyOrdinaryBall()) +
                                   anyHolds(frames));
}

void requireTheLaw(const SharedScene& scene, FrameIndex last) {
    const std::vector<Frame> frames = framesOf(scene, last);
    const std::vector<Frame> mirror = framesOf(mirrored(*scene), last);
    // Seeded hills have no mirror image.
    const bool hasMirror = scene->start().number(scene->schema().address("terrain.kind")) != 1;
    const double fastest = scene->start().number(scene->schema().address("speed.max"));
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const std::string when = " at frame " + std::to_string(i);
        requireAtMost(-cellOf(frames[i], "clearance"), 1, "the depth" + when);
        requireAtMost(cellOf(frames[i], "speed"), fastest * (1 + 1e-12), "the speed" + when);
        require(!hasMirror || frames[i].pose.at == Vec2(-mirror[i].pose.at.x, mirror[i].pose.at.y),
                "the mirrored bits" + when);
    }
}

}  // namespace

class GlideTest : public QObject {
    Q_OBJECT

private slots:
    void itStaysNearTheTruePath_data() { addCases({"valley", "dive", "ripples"}); }
    void itStaysNearTheTruePath() {
        const std::string stem = sourcePath("tests/data/exact/") + QTest::currentDataTag();
        const std::vector<CsvRow> reference = readCsv(stem + ".csv");
        for (const Frame& frame : framesOf(sceneOf(stem + ".json", kPlain), 200)) {
            const CsvRow& row = reference.at(static_cast<std::size_t>(frame.index));
            VERIFY_NEAR(distance(frame.pose.at, Vec2(numberIn(row, "x"), numberIn(row, "y"))), 0,
                        15);
        }
    }

    void itKeepsADive() {
        const Settings dive{"terrain.waves=[]", "terrain.slope=1", "ball.x=0",
                            "ball.y=150",       "ball.vx=3",       "holds=[[0,99]]"};
        const auto speedOf = [&](const char* model) {
            return cellOf(framesOf(sceneOf("hills", kPlain + dive + Settings{model}), 20).back(),
                          "speed");
        };
        VERIFY_NEAR(speedOf("model=glide") / speedOf("model=exact"), 1, 0.001);
    }

    void inTheAirItFollowsTheParabola() {
        QVERIFY(holdsForAll(30, [] {
            const Vec2 velocity(anyNumber(-40, 40), anyNumber(-40, 0));
            const bool held = anyTruth();
            const Frame end =
                framesOf(
                    plain({"ball.x=0", "ball.y=-2000", setting("ball.vx", velocity.x),
                           setting("ball.vy", velocity.y), held ? "holds=[[0,30]]" : "holds=[]"}),
                    30)
                    .back();
            requireAtMost(
                distance(end.pose.at, 30.0 * velocity + Vec2(0, -2000 + (held ? 900 : 450))), 1e-9,
                "the error");
        }));
    }

    void aLandingKeepsItsShare() {
        QVERIFY(holdsForAll(100, [] {
            const double angle = anyNumber(3, 65);
            const double grace = anyNumber(0, 40);
            const double impact = anyNumber(0, 4);
            const SharedScene scene =
                plain(landingAt(angle) +
                      Settings{setting("glide.grace", grace), setting("arcade.impact", impact)});
            const double cosine = std::cos(radians(std::max(0.0, angle - grace)));
            const double kept = std::max(0.0, cosine * (1 - impact * (1 - cosine)));
            requireAtMost(std::abs(cellOf(framesOf(scene, 110).back(), "speed") - 10 * kept), 1e-6,
                          "the error in speed");
            const double landing = eventsOf(scene, 110, "landing").at(0).time;
            require(std::ranges::count(eventsOf(scene, 110, "perfect"), landing, &Event::time) ==
                        (angle <= grace ? 1 : 0),
                    "a perfect event at the landing, only within the grace");
        }));
    }

    void everyModelCountsPerfectLandings_data() {
        addCases({"classic", "chord", "glide", "exact", "box2d"});
    }
    void everyModelCountsPerfectLandings() {
        const auto perfectWith = [](const Settings& settings) {
            const Settings model{std::string("model=") + QTest::currentDataTag(), "classic.wrap=0",
                                 "arcade.decay=0"};
            return summaryOf(sceneOf("hills", model + landingAt(25) + settings), 16, "perfect");
        };
        QCOMPARE(perfectWith({"glide.grace=32"}), 1.0);
        QCOMPARE(perfectWith({"glide.grace=18"}), 0.0);
        QCOMPARE(perfectWith({"glide.grace=90", "terrain.slope=-0.2"}), 0.0);
    }

    void theChainIsOfPerfectLandingsInARow() {
        const SharedScene scene = sceneOf("wings", {"glide.grace=40", "terrain.slope=0.3"});
        const std::vector<Event> perfect = eventsOf(scene, 3000, "perfect");
        double chain = 0;
        double longest = 0;
        for (const Event& landing : eventsOf(scene, 3000, "landing")) {
            chain = std::ranges::count(perfect, landing.time, &Event::time) > 0 ? chain + 1 : 0;
            longest = std::max(longest, chain);
        }
        QVERIFY(longest > 1 && longest < static_cast<double>(perfect.size()));
        QCOMPARE(summaryOf(scene, 3000, "longest_chain"), longest);
        QCOMPARE(summaryOf(scene, 3000, "perfect"), static_cast<double>(perfect.size()));
    }

    void dragTakesItsShareInEachFrameOnTheGround() {
        const SharedScene scene =
            sceneOf("hills", {"model=glide", "terrain.waves=[]", "ball.y=375", "ball.vx=20"});
        VERIFY_NEAR(cellOf(framesOf(scene, 100).back(), "speed"), 20 * std::pow(0.994, 100), 0.01);
    }

    void runningOnOverGentleGroundItKeepsItsEnergy() {
        QVERIFY(holdsForAll(30, [] {
            const std::vector<Frame> frames =
                framesOf(plain(anyGentleWaves() + anyOrdinaryBall() +
                               Settings{"glide.grace=90", "terrain.slope=0.05", "ball.vx=25"}),
                         300);
            requireAtMost(
                std::abs(cellOf(frames.back(), "energy") - cellOf(frames.front(), "energy")), 1e-6,
                "the drift");
        }));
    }

    void withALowestSpeedItClimbsOutOfAnything() {
        QVERIFY(holdsForAll(60, [] {
            const double half = anyMagnitude(0.01, 300);
            const double lowest = anyMagnitude(1, 5);
            const std::string far = std::to_string(400 + half) + "," +
                                    (anyTruth() ? "700" : "100") + "],[" +
                                    std::to_string(400 + 2 * half);
            const SharedScene scene = notedScene(
                "hills", {"model=glide", "terrain.kind=points",
                          "terrain.points=[[400,400],[" + far + ",400]]",
                          setting("speed.min", lowest), setting("ball.radius", anyNumber(5, 40)),
                          setting("gravity.normal", anyMagnitude(0.2, 2))});
            requireAtMost(1100, framesOf(scene, 2000).back().pose.at.x, "the far side");
        }));
    }

    void itNeverSinksAndItMirrors() {
        QVERIFY(holdsForAll(100, [] { requireTheLaw(anyGlide(100), 200); }));
        QVERIFY(holdsForAll(30, [] {
            requireTheLaw(notedScene("hills", Settings{"model=glide"} + anySharpTerrain() +
                                                  anyExtremeBall() + anyHolds(15)),
                          15);
        }));
    }

    void aWallOfAnyThicknessStopsIt() {
        QVERIFY(holdsForAll(60, [] {
            const double half = anyMagnitude(1e-4, 3);
            const SharedScene scene =
                plain({"terrain.kind=points",
                       "terrain.points=[[600,400],[" + std::to_string(600 + half) + ",-90000],[" +
                           std::to_string(600 + 2 * half) + ",400]]",
                       setting("ball.radius", anyMagnitude(1, 100)),
                       setting("ball.vx", anyNumber(5, 300)),
                       setting("terrain.spacing", anyMagnitude(0.5, 200))});
            for (const Frame& frame : framesOf(scene, 100))
                requireAtMost(frame.pose.at.x, 600, "the centre");
        }));
    }

    void itRewindsBitForBit() {
        QVERIFY(holdsForAll(30, [] {
            const SharedScene scene = anyGlide(200);
            Run run(scene);
            const Frame end = run.at(300).report();
            const FrameIndex frame = anyWhole(0, 300);
            const std::vector<Frame> frames = framesOf(scene, 300);
            require(end == frames.back() &&
                        run.at(frame).report() == frames[static_cast<std::size_t>(frame)],
                    "the same frame");
        }));
    }

    void aLandingShowsTheFourPhasesAndItsCost() {
        Playhead playhead(sceneOf("hills", Settings{"model=glide"} + landingAt(45)));
        while (cellOf(playhead.report(), "contacts") == 0) playhead.advance();
        std::string keys;
        for (const Phase& phase : playhead.explainer()->phases())
            keys.append(phase.key).append(" ");
        VERIFY_CONTAINS(keys, "move detect chord correct");
        const std::vector<Reading> readings = playhead.explainer()->inspect({});
        VERIFY_CONTAINS(readings.at(1).value.english(), "45.0");
        VERIFY_CONTAINS(readings.at(2).value.english(), "0.866");
    }

    void itRestsInACornerThatItCannotClimbOutOf() {
        const SharedScene scene = sceneOf(sourcePath("tests/data/faults/glide-corner.json"));
        const std::vector<Frame> frames = framesOf(scene, 300);
        VERIFY_NEAR(distance(frames[110].pose.at, Vec2(12, 12)), 0, 1);
        QCOMPARE(frames[300].pose.at, frames[110].pose.at);
        QVERIFY(cellOf(frames[300], "speed") == 0 && cellOf(frames[300], "contacts") > 0);
        QVERIFY(holdsForAll(100, [] {
            const SharedScene level =
                notedScene("hills", Settings{"model=glide", setting("speed.min", anyWhole(0, 5))} +
                                        anyTileLevel());
            require(eventsOf(level, 800, "jitter").empty(), "no jitter");
        }));
    }

    void itRestsInASharpValleyUntilAnEditFreesIt() {
        QVERIFY(holdsForAll(40, [] {
            const double slope = anyNumber(0.6, 5);
            const std::string rim = std::to_string(400 - 300 * slope);
            const SharedScene scene = notedScene(
                "hills", {"model=glide", "speed.min=0", "terrain.kind=points",
                          "terrain.points=[[-300," + rim + "],[0,400],[300," + rim + "]]",
                          setting("ball.x", anyNumber(-20, 20)), "ball.y=0", "ball.vx=0",
                          R"(edits=[{"frame":301,"key":"speed.min","value":3}])"});
            const std::vector<Frame> frames = framesOf(scene, 350);
            require(frames[250].pose.at == frames[300].pose.at && cellOf(frames[300], "speed") == 0,
                    "rest");
            requireAtMost(distance(frames[300].pose.at, Vec2(0, 400 - 25 * std::hypot(1, slope))),
                          1 + std::hypot(1, slope), "the way to the bottom");
            requireAtMost(frames[350].pose.at.y, frames[300].pose.at.y - 50, "the climb");
        }));
    }

    void aCrawlUpAWallIsNoRest() {
        const SharedScene scene =
            sceneOf("hills", {"model=glide", "speed.min=0.1", "terrain.kind=points",
                              "terrain.points=[[-110,-190],[0,400],[110,-190]]", "ball.x=0",
                              "ball.y=0", "ball.vx=0"});
        const std::vector<Frame> frames = framesOf(scene, 600);
        VERIFY_NEAR(frames[100].pose.at.y - frames[600].pose.at.y, 50, 10);
    }
};

const Suite kSuite = Suite::of<GlideTest, QCoreApplication>("glide_test");

}  // namespace glide_test

#include "glide_test.moc"
