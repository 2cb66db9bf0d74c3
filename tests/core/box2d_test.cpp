#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace box2d_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

const Settings kLevel{"model=box2d", "terrain.waves=[]"};

FrameIndex lastFrameInTheAir(const std::vector<Frame>& frames) {
    FrameIndex last = 0;
    for (const Frame& frame : frames) {
        if (cellOf(frame, "contacts") == 0) last = frame.index;
    }
    return last;
}

/// The greatest clearance after the first landing.
double reboundOf(const SharedScene& scene, FrameIndex last) {
    const double landed = eventsOf(scene, last, "landing").at(0).time;
    double highest = 0;
    for (const Frame& frame : framesOf(scene, last)) {
        if (static_cast<double>(frame.index) > landed)
            highest = std::max(highest, cellOf(frame, "clearance"));
    }
    return highest;
}

}  // namespace

class Box2dTest : public QObject {
    Q_OBJECT

private slots:
    void aBouncingBallSettles() {
        const SharedScene scene = sceneOf("hills", kLevel + Settings{"material.restitution=0.3"});
        QCOMPARE(summaryOf(scene, 1000, "landings"), 3.0);
        QVERIFY(lastFrameInTheAir(framesOf(scene, 1000)) < 25);
    }

    void aLargeBallBouncesInWeakGravity() {
        const SharedScene scene =
            sceneOf("hills", kLevel + Settings{"material.restitution=0.3", "ball.radius=100",
                                               "gravity.normal=0.1", "ball.y=200"});
        // Box2D's slop lets it bounce from r/50 below the ground.
        VERIFY_NEAR(reboundOf(scene, 100), 100 * square(0.3), 2);
    }

    void itBouncesAndSettlesAboutAsARealBallDoes() {
        QVERIFY(holdsForAll(100, [] {
            const double radius = anyMagnitude(2, 500);
            const double gravity = anyMagnitude(0.02, 10);
            const double restitution = anyNumber(0.2, 0.95);
            const double height = std::max(radius, gravity * square(anyNumber(12, 30)) / 2);
            const SharedScene scene = notedScene(
                "hills", kLevel + Settings{setting("ball.radius", radius),
                                           setting("gravity.normal", gravity),
                                           setting("material.restitution", restitution),
                                           setting("ball.y", 400 - radius - height),
                                           setting("ball.vx", anyNumber(-5, 5)),
                                           setting("material.friction", anyOf<double>({0, 0.5})),
                                           "material.inertia=0.5"});
            const double fall = std::sqrt(2 * height / gravity);
            const double rebound = height * square(restitution);
            requireAtMost(std::abs(reboundOf(scene, std::lround(3 * fall)) - rebound),
                          0.15 * rebound + gravity / 2 + radius / 50, "the error in the rebound");
            const double settled = fall * (1 + restitution) / (1 - restitution);
            const FrameIndex last = lastFrameInTheAir(framesOf(scene, std::lround(2 * settled)));
            requireAtMost(static_cast<double>(last), 1.15 * settled + 3, "the time to settle");
        }));
    }

    void aBallAtRestStaysThereThroughDives() {
        QVERIFY(holdsForAll(60, [] {
            const SharedScene scene = notedScene(
                "hills",
                kLevel + anyHolds(100) +
                    Settings{"ball.y=900", setting("ball.radius", anyMagnitude(0.5, 500)),
                             setting("gravity.normal", anyMagnitude(0.01, 100)),
                             setting("gravity.dive", anyMagnitude(0.01, 100)),
                             setting("material.restitution", anyOf<double>({1, anyNumber(0, 1)}))});
            require(lastFrameInTheAir(framesOf(scene, 150)) == 0, "contact throughout");
        }));
    }

    void aTinyInertiaRollsAsASmallOneDoes() {
        QVERIFY(holdsForAll(40, [] {
            const Settings rest = kLevel + anyOrdinaryBall() +
                                  Settings{setting("material.friction", anyNumber(0.1, 2))};
            const double inertia = anyOf<double>({1e-40, anyMagnitude(1e-300, 1e-4)});
            const auto endOf = [&](double of) {
                return framesOf(
                           notedScene("hills", rest + Settings{setting("material.inertia", of)}),
                           100)
                    .back()
                    .pose.at;
            };
            requireAtMost(distance(endOf(inertia), endOf(1e-4)), 1, "the difference");
        }));
    }
};

const Suite kSuite = Suite::of<Box2dTest, QCoreApplication>("box2d_test");

}  // namespace box2d_test

#include "box2d_test.moc"
