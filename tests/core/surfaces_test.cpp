#include "core/analysis/report.hpp"
#include "core/hills/ball_model.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/io/scenes/settings.hpp"
#include "core/sim/timeline/run.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace surfaces_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

bool isExact() {
    return QLatin1String(QTest::currentDataTag()) == "exact";
}

/// How far the row's model may be from a closed form of this size.
double allowed(double size) {
    return isExact() ? 1e-6 : 0.04 * std::abs(size);
}

std::string pathOf(const std::string& data, const std::string& surface) {
    return "{\"d\": \"" + data + "\", \"surface\": \"" + surface + "\"}";
}

/// A ball of radius 20 that stands at x = 0 on a floor at y = 400, with a gravity of 0.5.
SharedScene onFloor(const Settings& settings, const std::string& more = {}) {
    const char* tag = QTest::currentDataTag();
    return sceneOf("hills", Settings{std::string("model=") + (tag != nullptr ? tag : "exact"),
                                     "terrain.kind=paths", "ball.radius=20", "ball.x=0",
                                     "ball.y=380", "ball.vx=0", "gravity.normal=0.5"} +
                                settings +
                                Settings{"terrain.paths=[\"M -9000 400 H 9000\"" +
                                         (more.empty() ? "" : "," + more) + "]"});
}

double lastOf(const SharedScene& scene, FrameIndex frame, std::string_view column) {
    return cellOf(framesOf(scene, frame).back(), column);
}

std::string remarksOf(const SharedScene& scene) {
    std::string all;
    for (const Remark& remark : remarksOn(scene)) all += remark.text.english() + '\n';
    return all;
}

void addPhysicalModels() {
    addCases({"exact", "box2d"});
}

}  // namespace

class SurfacesTest : public QObject {
    Q_OBJECT

private slots:
    void dampingIsExponential_data() { addPhysicalModels(); }
    void dampingIsExponential() {
        const Settings thrown{"air.damping=0.02", "ball.vx=12", "ball.y=-5000"};
        VERIFY_NEAR(lastOf(onFloor(thrown), 70, "vx"), 12 * std::exp(-1.4), allowed(3));
        VERIFY_NEAR(lastOf(onFloor(thrown), 70, "x"), 600 * -std::expm1(-1.4), allowed(450));
        VERIFY_NEAR(lastOf(onFloor({"air.damping=0.02", "ball.vx=12"}), 70, "vx"),
                    12 * std::exp(-1.4), allowed(3));
    }

    void dragLeadsToATerminalSpeed_data() { addPhysicalModels(); }
    void dragLeadsToATerminalSpeed() {
        const std::vector<Frame> frames =
            framesOf(onFloor({"air.drag=0.002", "ball.y=-5000"}), 120);
        for (const Frame& frame : frames) {
            const double speed =
                std::sqrt(250) * std::tanh(std::sqrt(0.001) * static_cast<double>(frame.index));
            VERIFY_NEAR(cellOf(frame, "vy"), speed, allowed(speed));
        }
        VERIFY_NEAR(lastOf(onFloor({"air.drag=0.002", "ball.vx=-10"}), 50, "vx"), -5, allowed(5));
    }

    void aThrowStraightUpPassesItsTop() {
        // It rises ln(1 + c·v²/g) / 2c, in atan(v·√(c/g)) / √(g·c).
        const double rise = std::log(1 + 0.004 * 400) / 0.004;
        const double falling = 40 - std::atan(20 * std::sqrt(0.004)) / std::sqrt(0.001);
        const double y = 380 - rise + std::log(std::cosh(std::sqrt(0.001) * falling)) / 0.002;
        for (const double vx : {0.0, 1e-7, 1e-5})
            VERIFY_NEAR(
                lastOf(onFloor({"air.drag=0.002", "ball.vy=-20", setting("ball.vx", vx)}), 40, "y"),
                y, 1e-6);
    }

    void rollingResistanceStopsABallForGood_data() { addPhysicalModels(); }
    void rollingResistanceStopsABallForGood() {
        const SharedScene scene =
            onFloor({"material.friction=1", "material.inertia=0.4", "material.rolling=0.05",
                     "ball.vx=5", setting("ball.spin", degrees(0.25))});
        VERIFY_NEAR(lastOf(scene, 300, "x"), 25 * 1.4 / (2 * 0.05 * 0.5), allowed(700));
        VERIFY_NEAR(lastOf(scene, 600, "x"), lastOf(scene, 300, "x"), isExact() ? 0 : 0.5);
    }

    void rollingResistanceHoldsOnAGentleSlope() {
        const auto speedOn = [](double slope) {
            return lastOf(sceneOf("hills", {"model=exact", "terrain.waves=[]",
                                            setting("terrain.slope", slope), "ball.vx=0",
                                            "ball.y=900", "material.friction=1",
                                            "material.inertia=0.5", "material.rolling=0.2"}),
                          10, "speed");
        };
        QCOMPARE(speedOn(0.19), 0);
        VERIFY_NEAR(speedOn(0.75), 10 * (0.6 - 0.2 * 0.8) / 1.5, 1e-6);
    }

    void aRoughPatchTakesItsWork_data() { addPhysicalModels(); }
    void aRoughPatchTakesItsWork() {
        for (const double way : {1, -1}) {
            const SharedScene scene =
                onFloor({"surfaces.rough.friction=0.2", setting("ball.vx", 10 * way),
                         setting("ball.x", 250 - 300 * way)},
                        pathOf("M 100 400 H 400", "rough"));
            VERIFY_NEAR(lastOf(scene, 90, "speed"), std::sqrt(100 - 2 * 0.2 * 0.5 * 300),
                        allowed(6));
        }
    }

    void aBeltSharesItsSpeedWithTheSpin_data() { addPhysicalModels(); }
    void aBeltSharesItsSpeedWithTheSpin() {
        for (const double inertia : {0.0, 0.4, 1.0}) {
            const SharedScene scene = onFloor({"surfaces.lift={\"belt\": 3, \"friction\": 0.5}",
                                               setting("material.inertia", inertia)},
                                              pathOf("M -500 400 H 900", "lift"));
            const double speed = inertia > 0 ? 3 * inertia / (1 + inertia) : 3;
            VERIFY_NEAR(lastOf(scene, 60, "vx"), speed, allowed(speed));
            // The belt's work is its speed times the impulse, and half of that is heat.
            VERIFY_NEAR(lastOf(scene, 60, "work"), 3 * speed, allowed(3 * speed));
            VERIFY_NEAR(lastOf(scene, 60, "heat"), 1.5 * speed, allowed(3 * speed));
        }
    }

    void aBallComesToRestWhereABeltPushesItOntoRoughGround() {
        const SharedScene scene =
            onFloor({"surfaces.lift.belt=-13", "surfaces.lift.friction=1", "material.friction=0.8",
                     "material.rolling=0.25", "material.inertia=0.4", "ball.x=1"},
                    pathOf("M 0 400 H 300", "lift"));
        const Frame last = framesOf(scene, 300).back();
        QCOMPARE(cellOf(last, "speed"), 0);
        VERIFY_NEAR(cellOf(last, "spin_energy"), 0, 1e-9);
    }

    void aSpinThatWouldJamABallStops() {
        const SharedScene scene =
            onFloor({"surfaces.grip.friction=0.7", "material.inertia=1", "ball.y=200",
                     "ball.spin=-60", "ball.x=0.5"},
                    "\"M -20 0 V 400\"," + pathOf("M 19.7 300 H 300", "grip"));
        QCOMPARE(lastOf(scene, 100, "contacts"), 2);
        QCOMPARE(lastOf(scene, 100, "spin_energy"), 0);
    }

    void aBumperDoesWorkAndIsNoFault_data() { addPhysicalModels(); }
    void aBumperDoesWorkAndIsNoFault() {
        const SharedScene scene = onFloor({"surfaces.kick.restitution=3", "ball.vx=5"},
                                          pathOf("M 100 300 V 400", "kick"));
        VERIFY_NEAR(lastOf(scene, 40, "vx"), -15, allowed(15));
        VERIFY_NEAR(lastOf(scene, 40, "work"), 100, allowed(100));
        for (const Frame& frame : framesOf(scene, 40))
            QVERIFY(std::ranges::none_of(frame.events,
                                         [](const Event& event) { return event.type->isFault(); }));
    }

    void aBallBetweenTwoBumpersKeepsToTheLimit_data() { addPhysicalModels(); }
    void aBallBetweenTwoBumpersKeepsToTheLimit() {
        for (const char* walls :
             {"M -60 0 V 400 M 60 0 V 400", "M -20.001 0 V 400 M 20.001 0 V 400"}) {
            const SharedScene scene =
                onFloor({"surfaces.kick.restitution=10", "ball.vx=5"}, pathOf(walls, "kick"));
            for (const Frame& frame : framesOf(scene, 30)) {
                QVERIFY(std::abs(cellOf(frame, "vx")) <= 1000 + allowed(1000));
                QVERIFY(std::abs(cellOf(frame, "x")) < 60);
            }
        }
    }

    void aBallPassesUpThroughAPlankAndLandsOnIt_data() {
        addCases({"exact", "box2d", "chord", "glide"});
    }
    void aBallPassesUpThroughAPlankAndLandsOnIt() {
        for (const std::string shape : {"M -200 250 H 2000", "M -200 250 H 2000 v 60 H -200 Z"}) {
            const auto thrown = [&](double speed) {
                return onFloor({"surfaces.ledge.one_way=up", "ball.y=370",
                                setting("ball.vy", -speed), "speed.min=0", "arcade.decay=0"},
                               pathOf(shape, "ledge"));
            };
            const std::vector<Frame> frames = framesOf(thrown(15), 90);
            for (std::size_t i = 0; i < 30; ++i) QVERIFY(frames[i].events.empty());
            VERIFY_NEAR(cellOf(frames.back(), "y"), 230, isExact() ? 1e-6 : 1);
            QCOMPARE(summaryOf(thrown(15), 90, "lost"), 0);
            // Its centre gets above the plank, but never all of it.
            VERIFY_NEAR(lastOf(thrown(11.5), 90, "y"), 380, 1);
            QCOMPARE(summaryOf(thrown(11.5), 90, "lost"), 0);
        }
    }

    void aHairOfClearanceIsEnoughToLand() {
        const auto endOf = [](double rise) {
            return lastOf(
                onFloor({"surfaces.ledge.one_way=up", setting("ball.vy", -std::sqrt(rise))},
                        pathOf("M -200 250 H 200", "ledge")),
                90, "y");
        };
        VERIFY_NEAR(endOf(150.0001), 230, 1e-6);
        VERIFY_NEAR(endOf(149.9999), 380, 1e-6);
    }

    void aFallAlongTheOpenSideOfAGateIsNoFault() {
        for (int start = 0; start < 100; start += 5) {
            const SharedScene scene =
                onFloor({"surfaces.gate.one_way=left", "ball.x=60.1", "ball.vx=0.01", "ball.vy=100",
                         setting("ball.y", -400 + start)},
                        pathOf("M 0 0 h 60 v 30 h -60 Z", "gate"));
            QCOMPARE(summaryOf(scene, 6, "lost"), 0);
        }
    }

    void aRollingBallPassesAGateOneWay_data() { addPhysicalModels(); }
    void aRollingBallPassesAGateOneWay() {
        const SharedScene scene =
            onFloor({"surfaces.gate.one_way=right", "surfaces.wall.restitution=1", "ball.vx=6"},
                    pathOf("M 100 300 V 400", "gate") + "," + pathOf("M 200 300 V 400", "wall"));
        VERIFY_NEAR(lastOf(scene, 80, "x"), 120, allowed(10));
    }

    void anEditOfASurfaceActsFromItsFrame() {
        Scene scene = *onFloor({"surfaces.ledge.one_way=up", "ball.y=230"},
                               pathOf("M -200 250 H 200", "ledge"));
        scene.change(scene.schema().address("ball.radius"), 30, 5);
        QCOMPARE(lastOf(share(scene), 20, "y"), 220);
        scene.change(hills::addressOf(scene.start(), "ledge", hills::SurfaceField::OneWay), 2, 21);
        VERIFY_NEAR(lastOf(share(scene), 80, "y"), 370, 1e-6);
        QCOMPARE(parseScene(formatScene(scene)), scene);
    }

    void inAnyPlaygroundTheLawsHold() {
        QVERIFY(holdsForAll(120, [] {
            const SharedScene scene =
                notedScene("hills", Settings{"model=exact"} + anyPlayground() + anyHolds(200));
            double heat = 0;
            double scale = 1;
            for (const Frame& frame : framesOf(scene, 200)) {
                const std::string when = " at frame " + std::to_string(frame.index);
                require(Rect{{0, 600}, {-150, 400}}.contains(frame.pose.at),
                        "the ball is in the room" + when);
                requireAtMost(-cellOf(frame, "clearance"), 1e-5, "the depth" + when);
                scale = std::max(scale, cellOf(frame, "kinetic") + std::abs(cellOf(frame, "work")));
                requireAtMost(std::exchange(heat, cellOf(frame, "heat")) - cellOf(frame, "heat"),
                              1e-6 * scale, "the fall in heat" + when);
                for (const Event& event : frame.events)
                    require(!event.type->isFault(), std::string(event.type->key) + when);
            }
        }));
    }

    void inAnyPlaygroundEveryModelStaysInAndRewinds() {
        QVERIFY(holdsForAll(40, [] {
            const auto model = anyOf<std::string>({"exact", "box2d", "chord", "glide"});
            const SharedScene scene =
                notedScene("hills", Settings{"model=" + model} + anyPlayground() + anyHolds(150));
            const std::vector<Frame> frames = framesOf(scene, 150);
            for (const Frame& frame : frames)
                require(Rect{{0, 600}, {-150, 400}}.contains(frame.pose.at),
                        "the ball is in the room at frame " + std::to_string(frame.index));
            Run run(scene);
            for (const int frame : {150, anyWhole(0, 150), anyWhole(65, 150)})
                require(run.at(frame).report() == frames[static_cast<std::size_t>(frame)],
                        "the same frame");
            require(parseScene(formatScene(*scene)) == *scene, "the same scene from its file");
        }));
    }

    void mistakesAreRefusedByName() {
        const auto refusal = [](const Settings& settings, const std::string& more) {
            return refusalOf([&] { onFloor(settings, more); });
        };
        VERIFY_CONTAINS(refusal({"surfaces.ice.friction=0"},
                                pathOf("M 0 0 H 1", "ice") + "," + pathOf("M 0 0 H 1", "icy")),
                        "terrain.paths.2: there is no surface \"icy\"");
        VERIFY_CONTAINS(refusal({"surfaces.ice.restitution=11"}, pathOf("M 0 0 H 1", "ice")),
                        "surfaces.ice.restitution");
        VERIFY_CONTAINS(refusal({"surfaces.ice.one_way=sideways"}, pathOf("M 0 0 H 1", "ice")),
                        "surfaces.ice.one_way");
        Scene scene = *sceneOf("bumpers");
        VERIFY_CONTAINS(
            refusalOf([&] { applySettings(scene, Settings{"surfaces.ise.friction=0"}); }),
            "there is no surface \"ise\"");
        VERIFY_CONTAINS(refusal({"air.drag=-1"}, {}), "air.drag");
    }

    void aValueThatDoesNothingGetsANote() {
        const std::string lift = pathOf("M 0 400 H 1", "lift");
        VERIFY_CONTAINS(remarksOf(onFloor({"surfaces.lift.belt=3"}, lift)),
                        "surfaces.lift.belt does nothing while surfaces.lift.friction is 0");
        VERIFY_CONTAINS(remarksOf(onFloor({"material.rolling=0.1"})),
                        "material.rolling does nothing while material.inertia is 0");
        VERIFY_CONTAINS(remarksOf(onFloor({"model=glide", "surfaces.lift.friction=1"}, lift)),
                        "surfaces.lift.friction does nothing in the model glide");
        QCOMPARE(remarksOf(onFloor({"surfaces.lift.belt=3", "material.friction=1"}, lift)), "");
    }

    void onlyASceneThatNeedsItIsSavedAsFormat3() {
        VERIFY_CONTAINS(formatScene(*sceneOf("loop")), "\"format\": 2");
        QVERIFY(formatScene(*sceneOf("loop")).find("air") == std::string::npos);
        VERIFY_CONTAINS(formatScene(*sceneOf("loop", {"air.drag=0.001"})), "\"format\": 3");
    }
};

const Suite kSuite = Suite::of<SurfacesTest, QCoreApplication>("surfaces_test");

}  // namespace surfaces_test

#include "surfaces_test.moc"
