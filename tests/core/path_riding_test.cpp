
#include "core/analysis/report.hpp"
#include "core/base/numbers.hpp"
#include "core/ground/paths/path_ground.hpp"
#include "core/hills/ball_model.hpp"
#include "core/sim/timeline/playhead.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

// The models on paths.

namespace path_riding_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

Settings onPaths(const std::vector<std::string>& paths) {
    std::string list;
    for (const std::string& path : paths) list += (list.empty() ? "\"" : ",\"") + path + '"';
    return {"terrain.kind=paths", "terrain.paths=[" + list + ']'};
}

Settings startAt(Vec2 centre, Vec2 velocity, double radius = 20) {
    return {setting("ball.x", centre.x), setting("ball.y", centre.y),
            setting("ball.vx", velocity.x), setting("ball.vy", velocity.y),
            setting("ball.radius", radius)};
}

SharedScene run(const std::string& model, const std::vector<std::string>& paths,
                const Settings& settings) {
    return sceneOf("hills", Settings{"model=" + model} + onPaths(paths) + settings);
}

/// A slope of 3 in 4 down to a floor at y = 0, and a loop in which a ball of 20 px circles at 100
/// px.
constexpr const char* kCoaster =
    "M -1160 -640 L -360 -40 A 200 200 0 0 0 -240 0 L 0 0 A 120 120 0 0 0 0 -240 A 120 120 0 0 0 0 "
    "0 L 90000 0";
constexpr double kLoopRadius = 100;

Settings releasedFrom(double height) {
    const double y = -20 - height;
    return startAt({-348 + (y + 56) * 4 / 3, y}, {});
}

bool isAtTheTop(const Frame& frame) {
    return distance(frame.pose.at, Vec2(0, -220)) < 25;
}

bool clearsTheLoop(const SharedScene& scene) {
    const std::vector<Frame> frames = framesOf(scene, 200);

    return eventsOf(scene, 200, "takeoff").empty() && std::ranges::any_of(frames, isAtTheTop);
}

double leastThatClears(Interval range, const std::function<Settings(double)>& settingsFor) {
    while (range.size() > 1e-8)
        (clearsTheLoop(run("exact", {kCoaster}, settingsFor(range.middle()))) ? range.to
                                                                              : range.from) =
            range.middle();
    return range.to;
}

std::string textOf(Vec2 point) {
    return formatExact(point.x) + ' ' + formatExact(point.y) + ' ';
}

/// Mostly on a coarse grid, so that points coincide and strokes make cusps and run along each
/// other, and sometimes a hair off it.
Vec2 anyNode() {
    const Vec2 onGrid(100 * anyWhole(-3, 3), 100 * anyWhole(-2, 2));
    const double off = anyOf<double>({0, 0, 0, anyMagnitude(1e-10, 1), 50});
    return onGrid + off * Vec2(anyNumber(-1, 1), anyNumber(-1, 1));
}

std::string anyStroke(Vec2 from, Vec2 to) {
    const std::string radius =
        formatExact(anyOf<double>({20, 50, 100, anyMagnitude(1, 1000)})) + ' ';
    const std::string flags = anyOf<std::string>({"0 0 ", "0 1 ", "1 0 ", "1 1 "});
    return anyOf<std::string>({"L ", "L ", "L " + textOf(from) + "L ", "Q " + textOf(anyNode()),
                               "C " + textOf(anyNode()) + textOf(anyNode()),
                               "C " + textOf(from) + textOf(anyNode()),
                               "A " + radius + radius + "0 " + flags,
                               "A " + radius + "70 30 " + flags}) +
           textOf(to);
}

/// One outline that ends where it began, in three guises.
struct Tangle {
    std::string rail;
    std::string body;
    std::string pieces;  ///< each stroke a rail of its own
};

Tangle anyTangle() {
    const Vec2 start = anyNode();
    Tangle tangle{.rail = "M " + textOf(start)};
    Vec2 from = start;
    for (int left = anyWhole(2, 7); left > 0; --left) {
        const Vec2 to = left == 1 ? start : anyNode();
        const std::string stroke = anyStroke(from, to);
        tangle.rail += stroke;
        tangle.pieces += "M " + textOf(from) + stroke;
        from = to;
    }
    tangle.body = tangle.rail + 'Z';
    return tangle;
}

/// A room to keep the ball among the strokes.
constexpr const char* kRoom =
    "M -3000 -3000 H 3000 V 300 Q 0 900 -3000 300 Z M -3100 -3100 H 3100 V 3100 H -3100 Z";

Settings anyStartAmongStrokes() {
    const double pace = anyOf<double>({0, 5, 20, 60});
    return startAt({anyOf<double>({0, 100, anyNumber(-300, 300)}), anyNumber(-300, 200)},
                   pace * Vec2(anyNumber(-1, 1), anyNumber(-1, 1)),
                   anyOf<double>({20, 50, anyMagnitude(1, 80)}));
}

const hills::BallModel& modelOf(const Playhead& playhead) {
    return dynamic_cast<const hills::BallModel&>(playhead.model());
}

void requireAnExactStep(const hills::Ball& before, const hills::Ball& now) {
    requireAtMost(now.energy(1) - before.energy(1), 1e-5, "the gain in energy");
    require(now.centre != before.centre || now.velocity != before.velocity || now.speed < 1e-6,
            "it hangs");
}

/// `fence` is ground that the ball cannot get across.
void requireTheLaws(const SharedScene& scene, const std::optional<PathIndex>& fence) {
    const std::string_view model = scene->model()->key;
    Playhead playhead(scene);
    const double radius = modelOf(playhead).world().ball.radius;
    const double deepest = model == "exact" ? 1e-6 : model == "box2d" ? radius / 2 : 1;
    const auto isInside = [&] { return fence && fence->contains(modelOf(playhead).ball().centre); };
    const bool startsInside = isInside();
    while (playhead.frame() < 150) {
        playhead.advance();
        const hills::Ball now = modelOf(playhead).ball();
        const std::string when = " at frame " + std::to_string(playhead.frame());
        require(std::isfinite(now.centre.x + now.centre.y + now.speed + now.angle), "NaN" + when);
        requireAtMost(-cellOf(playhead.report(), "clearance"), deepest, "the depth" + when);
        require(isInside() == startsInside, "it passes through" + when);
        if (model == "exact") requireAnExactStep(modelOf(playhead).ballBefore(), now);
    }
}

void addModels() {
    addCases({"exact", "glide", "chord", "box2d"});
}

void addRiders() {
    addCases({"exact", "glide", "box2d"});
}

}  // namespace

class PathRidingTest : public QObject {
    Q_OBJECT

private slots:
    void aSlidingBallClearsALoopFromTwoAndAHalfRadii() {
        VERIFY_NEAR(leastThatClears({200, 300}, releasedFrom) / kLoopRadius, 2.5, 1e-7);
    }

    /// At the top nothing presses it on, so it skids a little there, however much grip it has.
    void aRollingSphereNeedsAboutTwoPointSevenRadii() {
        const auto sphere = [](double height) {
            return releasedFrom(height) + Settings{"material.inertia=0.4", "material.friction=10"};
        };
        VERIFY_NEAR(leastThatClears({200, 300}, sphere) / kLoopRadius, 2.7, 0.005);
    }

    /// Kufel and Sokal, arXiv:2003.02178.
    void frictionAsksForMoreSpeedAtTheBottom() {
        constexpr double kRunUp = 200;
        for (const double mu : {0.1, 0.3}) {
            const auto launched = [mu](double ratio) {
                return startAt({-kRunUp, -20},
                               {std::sqrt(ratio * kLoopRadius + 2 * mu * kRunUp), 0}) +
                       Settings{setting("material.friction", mu)};
            };
            VERIFY_NEAR(leastThatClears({5, 20}, launched),
                        (2 - 4 * square(mu) + 3 * std::exp(2 * kPi * mu)) / (1 + 4 * square(mu)),
                        1e-6);
        }
    }

    void aBallLeavesADomeAtTwoThirdsOfItsHeight() {
        const SharedScene scene =
            run("exact", {"M -180 0 A 180 180 0 0 1 180 0 Z"}, startAt({0, -200}, {1e-4, 0}));
        VERIFY_NEAR(-eventsOf(scene, 400, "takeoff").at(0).at.y / 200, 2.0 / 3, 1e-8);
    }

    /// The corner is a dome of the ball's own radius.
    void aBallSwingsRoundTheEndOfARail() {
        const SharedScene scene = run("exact", {"M -100 0 H 0"}, startAt({-1, -20}, {1, 0}));
        VERIFY_NEAR(-eventsOf(scene, 50, "takeoff").at(0).at.y / 20, 2.0 / 3 + 1.0 / 60, 1e-8);
    }

    void aRailIsSolidFromBelow() {
        const SharedScene scene =
            run("exact", {"M -500 0 H 500"},
                startAt({0, 70}, {0, -20}) + Settings{"material.restitution=1"});
        const Event hit = eventsOf(scene, 10, "landing").at(0);
        VERIFY_NEAR(hit.time, 20 - std::sqrt(300), 1e-9);
        VERIFY_NEAR(hit.at.y, 20, 1e-9);
    }

    void aStartInABodyIsLiftedOutOrIntoAHole() {
        const std::string frame = "M -300 0 H 300 V 600 H -300 Z M -100 200 H 100 V 400 H -100 Z";
        for (const auto& [from, to] : {std::pair(100, -20), {500, 380}, {300, 300}})
            VERIFY_NEAR(framesOf(run("exact", {frame}, startAt({0, from}, {})), 0)[0].pose.at.y, to,
                        1e-9);
    }

    void aBallThatRidesInPassesTheOtherStrand_data() { addRiders(); }
    void aBallThatRidesInPassesTheOtherStrand() {
        for (const double way : {1, -1}) {
            const SharedScene scene =
                run(QTest::currentDataTag(), {kCoaster}, startAt({-200 * way, -20}, {35 * way, 0}));
            const std::vector<Frame> frames = framesOf(scene, 42);
            QVERIFY(std::ranges::any_of(frames, isAtTheTop));
            QVERIFY(way * frames.back().pose.at.x > 200);
            QVERIFY(summaryOf(scene, 42, "min_clearance") > -1);
        }
    }

    void aBallThatFliesInMeetsBothStrands_data() { addModels(); }
    void aBallThatFliesInMeetsBothStrands() {
        // An X, joined far below. The ball drops into its V.
        const SharedScene scene =
            run(QTest::currentDataTag(), {"M -300 -300 L 300 300 L -300 300 L 300 -300"},
                startAt({0, -200}, {}) + Settings{"speed.min=0"});
        VERIFY_NEAR(framesOf(scene, 200).back().pose.at.y, -20 * std::numbers::sqrt2, 1.5);
    }

    void separateAndClosedSubpathsAlwaysCollide() {
        const std::string floor = "M -500 0 H 500 ";
        for (const std::string& path :
             {floor + "M 0 100 V -100", floor + "L 0 300 V -100 L 1 -100 V 400 H -500 Z"})
            VERIFY_NEAR(
                framesOf(run("exact", {path}, startAt({-200, -20}, {10, 0})), 60).back().pose.at.x,
                -20, 1e-7);
    }

    void chordTakesALoopAsAWall() {
        const SharedScene scene = run("chord", {kCoaster}, startAt({-200, -20}, {35, 0}));
        const Frame last = framesOf(scene, 300).back();
        VERIFY_NEAR(last.pose.at.y, -20, 1e-2);
        QCOMPARE(cellOf(last, "vx"), 0);
        QVERIFY(std::abs(last.pose.at.x) < 300);
    }

    void shapesThatAbutOrOverlapHaveNoSeam_data() { addModels(); }
    void shapesThatAbutOrOverlapHaveNoSeam() {
        const std::string model = QTest::currentDataTag();
        std::vector<std::string> tiles{"M 100 0 H 333",
                                       "M 400 50 A 50 50 0 0 1 500 50 A 50 50 0 0 1 400 50 Z"};
        for (int x = -32; x < 900; x += 32)
            tiles.push_back("M " + textOf({x, 0}) +
                            (x % 96 == 0 ? "h 50 v 32 h -50 Z" : "v 32 h 32 v -32 Z"));
        for (const double speed : {3, 8}) {
            const Settings start = startAt({0, -20}, {speed, 0});
            const std::vector<Frame> tiled = framesOf(run(model, tiles, start), 100);
            const std::vector<Frame> plain = framesOf(run(model, {"M -100 0 H 1000"}, start), 100);
            for (std::size_t i = 0; i < plain.size(); ++i) {
                VERIFY_NEAR(tiled[i].pose.at.y, plain[i].pose.at.y, model == "exact" ? 1e-9 : 0.02);
                VERIFY_NEAR(cellOf(tiled[i], "vx"), cellOf(plain[i], "vx"),
                            model == "exact" ? 1e-9 : 0.02);
                QCOMPARE(tiled[i].events.size(), plain[i].events.size());
            }
        }
    }

    void aRampThatIsSetOnAFloorTakesOverWithNoKnock() {
        const SharedScene scene =
            run("exact", {"M -900 0 H 900", "M 0 0 A 200 200 0 0 0 200 -200"},
                startAt({-100, -20}, {15, 0}) + Settings{"material.restitution=0.9"});
        const Frame last = framesOf(scene, 80).back();
        VERIFY_NEAR(cellOf(last, "vx"), -15, 1e-6);
        QVERIFY(eventsOf(scene, 80, "takeoff").empty());
    }

    void aBallFallsOnceAndIsNotLost_data() { addModels(); }
    void aBallFallsOnceAndIsNotLost() {
        const SharedScene scene =
            run(QTest::currentDataTag(), {"M -100 0 H 100", "M 900 100 H 1000"},
                startAt({0, -20}, {10, 0}));
        const std::vector<Event> falls = eventsOf(scene, 20'000, "fell");
        QCOMPARE(falls.size(), 1U);
        QVERIFY(falls[0].at.y > 120 && falls[0].at.y < 150);
        QCOMPARE(summaryOf(scene, 20'000, "fell"), 1);
        QCOMPARE(summaryOf(scene, 20'000, "lost"), 0);
        QCOMPARE(summaryOf(scene, 20, "fell"), 0);
    }

    void aLandingThatBox2dMissesByAStepStaysShallow() {
        const SharedScene scene = run(
            "box2d", {"M -300 -200 L -300 0 Q -300 -200 300 200 C -300 -100 -300 -200 -300 -200"},
            startAt({177.81996654010038, -18.053845838462507},
                    {1.631320106039682, -0.3138440584678248}));
        QVERIFY(summaryOf(scene, 30, "min_clearance") > -10);
    }

    void thePresetsDoWhatTheySay() {
        QVERIFY(eventsOf(sceneOf("loop"), 600, "takeoff").empty());
        VERIFY_NEAR(eventsOf(sceneOf("loop-too-low"), 200, "takeoff").at(0).at.y,
                    480 - (100 + 2 * 230) / 3.0, 1e-6);
        VERIFY_NEAR(eventsOf(sceneOf("dome"), 300, "takeoff").at(0).at.y, 300, 0.1);
        QVERIFY(eventsOf(sceneOf("gap"), 150, "landing").back().at.x > 1050);
        QCOMPARE(summaryOf(sceneOf("gap", {"material.friction=0.1"}), 300, "fell"), 1);
    }

    void classicIsRefusedWithTheModelsThatWouldDo() {
        const std::string message = refusalOf([] { run("classic", {kCoaster}, {}); });
        for (const char* word : {"classic", "paths", "chord", "glide", "exact", "box2d"})
            VERIFY_CONTAINS(message, word);
        QCOMPARE(refusalOf([] { lanesOf(sceneOf("loop"), std::vector{ghostOf("classic")}); }),
                 message);
    }

    void theLawsHoldAmongAnyStrokes_data() { addModels(); }
    void theLawsHoldAmongAnyStrokes() {
        const std::string model = QTest::currentDataTag();
        QVERIFY(holdsForAll(model == "box2d" ? 25 : 100, [&] {
            const Tangle tangle = anyTangle();
            const std::string path = anyOf<std::string>({tangle.rail, tangle.body, tangle.pieces});
            const Settings rules =
                model == "exact" || model == "box2d" ? anyMaterial() : anyArcadeRules();
            const SharedScene scene =
                notedScene("hills", Settings{"model=" + model} + onPaths({path, kRoom}) +
                                        anyStartAmongStrokes() + rules);
            // Where strands pass beside each other, so may the ball.
            const bool isTight =
                path != tangle.rail && PathIndex(Paths::parse({path})).crossings().empty();
            requireTheLaws(scene, isTight ? std::optional(PathIndex(Paths::parse({tangle.body})))
                                          : std::nullopt);
        }));
    }

    void aBallRestsInAHollowOfItsOwnSize() {
        for (const auto& [name, bottom] : {std::pair("cup", 400.0), {"rounded-v", 351.25}}) {
            const Frame last =
                framesOf(sceneOf(sourcePath("tests/data/faults/") + name + ".json"), 300).back();
            VERIFY_NEAR(distance(last.pose.at, Vec2(210, bottom)), 0, 1e-9);
            QCOMPARE(cellOf(last, "speed"), 0.0);
            VERIFY_NEAR(cellOf(last, "support"), 1, 1e-9);
        }
    }

    void aSnugFitBreaksNoLawAndHoldsABallAtRest() {
        int resting = 0;
        QVERIFY(holdsForAll(80, [&] {
            const SharedScene scene = notedScene(
                "hills", Settings{"model=exact", setting("material.friction", anyNumber(0.1, 1))} +
                             anySnugFit());
            const std::vector<Frame> frames = framesOf(scene, 200);
            for (const Frame& frame : frames) {
                requireAtMost(-cellOf(frame, "clearance"), 1e-6, "the depth");
                requireAtMost(-cellOf(frame, "heat"), 1e-5, "the energy made");
            }
            if (frames[199].pose.at != frames[200].pose.at) return;
            ++resting;
            require(cellOf(frames[200], "speed") == 0, "no speed where it does not move");
            requireAtMost(0.7, cellOf(frames[200], "support"), "the support that friction needs");
        }));
        QVERIFY(resting > 40);
    }
};

const Suite kSuite = Suite::of<PathRidingTest, QCoreApplication>("path_riding_test");

}  // namespace path_riding_test

#include "path_riding_test.moc"
