#include "core/base/numbers.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace laws_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

Settings model() {
    return {std::string("model=") + QTest::currentDataTag()};
}

SharedScene exact(const Settings& settings) {
    return notedScene("hills", Settings{"model=exact"} + settings);
}

/// The furthest that the runs get from each other, once `map` has carried the second onto the
/// first.
double furthestApart(const SharedScene& first, const SharedScene& second, FrameIndex last,
                     const std::function<Vec2(Vec2)>& map = std::identity()) {
    const std::vector<Frame> a = framesOf(first, last);
    const std::vector<Frame> b = framesOf(second, last);
    double furthest = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        furthest = std::max(furthest, distance(a[i].pose.at, map(b[i].pose.at)));
    return furthest;
}

/// At rest on a slope that falls to the right by `angle`.
Settings onSlope(double angle) {
    return {"terrain.waves=[]", setting("terrain.slope", std::tan(angle)),
            "ball.x=0",         "ball.y=400",
            "ball.vx=0",        setting("ball.radius", anyMagnitude(1, 200))};
}

}  // namespace

class LawsTest : public QObject {
    Q_OBJECT

private slots:
    void aMirroredSceneGivesTheMirroredRun_data() { addCases({"chord", "exact"}); }
    void aMirroredSceneGivesTheMirroredRun() {
        QVERIFY(holdsForAll(100, [] {
            const Settings ground = anyTruth() ? anyGentleWaves() : anyPoints({30, 300}, 60);
            const SharedScene scene =
                notedScene("hills", model() + ground + anyOrdinaryBall() + anyHolds(100) +
                                        Settings{setting("material.friction", anyNumber(0, 0.3)),
                                                 "material.inertia=0.5"});
            requireAtMost(furthestApart(scene, mirrored(*scene), 100,
                                        [](Vec2 at) { return Vec2(-at.x, at.y); }),
                          scene->model()->key == "chord" ? 0 : 1e-4, "the difference");
        }));
    }

    void nothingPassesThroughTheGround_data() { addCases({"chord", "exact", "box2d"}); }
    void nothingPassesThroughTheGround() {
        QVERIFY(holdsForAll(100, [] {
            const SharedScene scene =
                notedScene("hills", model() + anyWildTerrain() + anyExtremeBall() + anyMaterial() +
                                        anyHolds(40));
            const double radius = scene->start().number(scene->schema().address("ball.radius"));
            requireAtMost(-summaryOf(scene, 40, "min_clearance"),
                          scene->model()->key == "exact" ? 1e-5 : radius, "the depth of the rim");
        }));
    }

    void extraPointsOnALineCauseNoBump_data() { addCases({"chord", "exact"}); }
    void extraPointsOnALineCauseNoBump() {
        QVERIFY(holdsForAll(60, [] {
            const double slope = anyNumber(-0.8, 0.8);
            const auto point = [&](double x) {
                return '[' + formatExact(x) + ',' + formatExact(400 + slope * x) + ']';
            };
            std::string extras;
            for (int i = -20; i < 20; ++i) extras += point(50 * i + anyNumber(0, 49)) + ',';
            const Settings rest =
                model() + anyOrdinaryBall() +
                Settings{"terrain.kind=points",
                         anyTruth() ? "terrain.smooth=true" : "terrain.smooth=false"};
            const auto through = [&](const std::string& middle) {
                return notedScene("hills", rest + Settings{"terrain.points=[" + point(-9000) + ',' +
                                                           middle + point(9000) + ']'});
            };
            requireAtMost(furthestApart(through(""), through(extras), 100), 1e-6, "the bump");
        }));
    }

    void farFromTheOriginTheMotionIsTheSame_data() { addCases({"chord", "exact"}); }
    void farFromTheOriginTheMotionIsTheSame() {
        QVERIFY(holdsForAll(60, [] {
            // Each push of chord multiplies an error along the ground by r / |OD|. Below about r =
            // 15g that outgrows the precision of a double at 1e6 within 200 frames, in any
            // implementation.
            const Settings radius{
                setting("ball.radius", anyNumber(model()[0] == "model=chord" ? 30 : 2, 80))};
            const SharedScene scene = notedScene(
                "hills", model() + anyGentleWaves() + anyOrdinaryBall() + radius + anyHolds(200));
            const double shift = anyTruth() ? 1e6 : -1e6;
            requireAtMost(furthestApart(scene, shifted(*scene, shift), 200,
                                        [&](Vec2 at) { return at - Vec2(shift, 0); }),
                          1e-3, "the difference");
        }));
    }

    void aChordAcrossACrestIsLevelAtAnyDistance() {
        for (const char* radius : {"ball.radius=30", "ball.radius=40", "ball.radius=50"}) {
            const SharedScene near = sceneOf("hills", {"terrain.waves.0.wavelength=400", radius});
            Scene far = *near;
            far.change(far.schema().address("ball.x"), 1'000'210);
            QVERIFY(furthestApart(near, share(far), 200,
                                  [](Vec2 at) { return at - Vec2(1e6, 0); }) < 1e-3);
        }
    }

    void box2dReportsOnlyTheContactsThatItHas() {
        QCOMPARE(summaryOf(sceneOf("hills", {"model=box2d", "terrain.waves=[]", "ball.y=375"}), 50,
                           "landings"),
                 0.0);
        const Frame thrown =
            framesOf(
                sceneOf("hills", {"model=box2d", "terrain.waves=[]", "ball.y=375", "ball.vy=-9"}),
                1)
                .back();
        QCOMPARE(cellOf(thrown, "contacts"), 0.0);
    }

    void withoutHoldsEnergyNeverRises() {
        QVERIFY(holdsForAll(150, [] {
            const std::vector<Frame> frames =
                framesOf(exact(anyWildTerrain() + anyOrdinaryBall() + anyMaterial()), 100);
            for (std::size_t i = 1; i < frames.size(); ++i) {
                requireAtMost(cellOf(frames[i], "energy") - cellOf(frames[i - 1], "energy"), 1e-6,
                              "the gain");
            }
        }));
    }

    void aPerfectBounceKeepsItsEnergyInEveryCorner() {
        QVERIFY(holdsForAll(150, [] {
            // A buried start puts it in contact, so that it slides into the corners.
            const std::vector<Frame> frames =
                framesOf(exact(anyPoints({20, 300}, anyMagnitude(2, 150)) + anyOrdinaryBall() +
                               Settings{"material.restitution=1", "ball.vy=0",
                                        anyTruth() ? "ball.y=900" : "ball.y=200",
                                        anyTruth() ? "ball.x=-700" : "ball.x=0"}),
                         150);
            requireAtMost(cellOf(frames.front(), "energy") - cellOf(frames.back(), "energy"), 1e-4,
                          "the loss");
        }));
    }

    void frictionlessContactKeepsItsEnergy() {
        QVERIFY(holdsForAll(40, [] {
            const double amplitude = anyNumber(10, 60);
            const SharedScene scene =
                exact({setting("terrain.waves.0.amplitude", amplitude),
                       setting("terrain.waves.0.wavelength", anyNumber(400, 900)),
                       setting("ball.x", anyNumber(20, 180)), "ball.y=500", "ball.vx=0",
                       setting("ball.radius", anyNumber(2, 40))});
            const std::vector<Frame> frames = framesOf(scene, 1000);
            for (const Frame& frame : frames) {
                require(cellOf(frame, "contacts") == 1, "contact");
                requireAtMost(std::abs(cellOf(frame, "energy") - cellOf(frames[0], "energy")),
                              1e-6 * 2 * amplitude, "the drift");
            }
        }));
    }

    void itLeavesACrestExactlyAboveTheCriticalSpeed() {
        QVERIFY(holdsForAll(100, [] {
            const double amplitude = anyNumber(10, 80);
            const double wavelength = anyNumber(300, 1200);
            const double radius = anyMagnitude(1, 100);
            const double gravity = anyNumber(0.2, 3);
            const double crestRadius = 1 / (amplitude * square(2 * kPi / wavelength));
            const bool faster = anyTruth();
            const SharedScene scene =
                exact({setting("terrain.waves.0.amplitude", -amplitude),
                       setting("terrain.waves.0.wavelength", wavelength), "ball.x=0",
                       setting("ball.y", 400 - amplitude - radius), setting("ball.radius", radius),
                       setting("gravity.normal", gravity),
                       setting("ball.vx", std::sqrt(gravity * (crestRadius + radius)) *
                                              (faster ? 1 + 1e-6 : 1 - 1e-6))});
            require((cellOf(framesOf(scene, 0).front(), "contacts") == 0) == faster,
                    "it leaves only if faster");
        }));
    }

    void itRollsDownAtGSinOverOnePlusInertia() {
        QVERIFY(holdsForAll(60, [] {
            const double angle = anyNumber(0.02, 1.2);
            const double inertia = anyNumber(0.05, 1);
            const SharedScene scene =
                exact(onSlope(angle) + Settings{setting("material.inertia", inertia),
                                                setting("material.friction", std::tan(angle))});
            requireAtMost(std::abs(cellOf(framesOf(scene, 50).back(), "speed") -
                                   50 * std::sin(angle) / (1 + inertia)),
                          1e-9, "the error in speed");
        }));
    }

    void itStaysWhenFrictionReachesTheTangent() {
        QVERIFY(holdsForAll(60, [] {
            const double angle = anyNumber(0.02, 1.2);
            const auto share = anyOf<double>({0.999, 1, 1.5});
            const SharedScene scene = exact(
                onSlope(angle) + Settings{setting("material.friction", share * std::tan(angle))});
            require((summaryOf(scene, 50, "distance") == 0) == (share >= 1),
                    "it stays only with enough friction");
        }));
    }

    void itRestsTwoRadiiAboveTheVertexOfAV() {
        QVERIFY(holdsForAll(60, [] {
            const double radius = anyMagnitude(1, 100);
            const std::string top = formatExact(400 - 2000 * std::tan(radians(60)));
            const SharedScene scene = exact(
                anyMaterial() +
                Settings{"terrain.kind=points",
                         "terrain.points=[[-2000," + top + "],[0,400],[2000," + top + "]]",
                         setting("ball.radius", radius), setting("ball.x", anyNumber(-100, 100)),
                         "ball.y=0", setting("ball.vx", anyNumber(-9, 9)),
                         setting("material.friction", anyNumber(0, 0.5)),
                         setting("material.restitution", anyNumber(0, 0.8))});
            const Frame last = framesOf(scene, 1500).back();
            requireAtMost(distance(last.pose.at, Vec2(0, 400 - 2 * radius)), 1e-6,
                          "the distance from the resting place");
            require(cellOf(last, "speed") == 0 && cellOf(last, "contacts") == 2,
                    "rest on two contacts");
        }));
    }

    void bouncingSettlesInFiniteTime() {
        QVERIFY(holdsForAll(40, [] {
            const double height = anyMagnitude(1, 500);
            const SharedScene scene =
                exact({"terrain.waves=[]", "material.restitution=0.9",
                       setting("ball.y", 375 - height), setting("ball.vx", anyNumber(-5, 5))});
            const double settled = std::sqrt(2 * height) * (1 + 0.9) / (1 - 0.9);
            requireAtMost(std::abs(eventsOf(scene, 700, "landing").back().time - settled), 0.02,
                          "the error in time");
            const Frame last = framesOf(scene, 700).back();
            require(cellOf(last, "vy") == 0 && cellOf(last, "contacts") == 1, "contact");
        }));
    }
};

const Suite kSuite = Suite::of<LawsTest, QCoreApplication>("laws_test");

}  // namespace laws_test

#include "laws_test.moc"
