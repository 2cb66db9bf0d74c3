#include <QTest>

#include "core/hills/ball_model.hpp"
#include "core/sim/model/explainer.hpp"
#include "core/sim/timeline/playhead.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace energy_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

constexpr double kSine = 0.6;
constexpr double kCosine = 0.8;

/// At rest on a straight slope of 3 in 4.
SharedScene onSlope(const std::string& model, const Settings& settings) {
    return sceneOf("hills", Settings{"model=" + model, "terrain.waves=[]", "terrain.slope=0.75",
                                     "ball.x=0", "ball.y=368.75", "ball.vx=0"} +
                                settings);
}

double conservedIn(const Frame& frame) {
    return cellOf(frame, "kinetic") + cellOf(frame, "spin_energy") + cellOf(frame, "potential") +
           cellOf(frame, "heat") - cellOf(frame, "work");
}

bool saysThatEnergyWasMade(const SharedScene& scene) {
    Playhead playhead(scene);
    playhead.advanceTo(100);
    return std::ranges::any_of(playhead.explainer()->inspect({}), [](const Reading& reading) {
        return reading.label.english().find("made energy") != std::string::npos;
    });
}

}  // namespace

class EnergyTest : public QObject {
    Q_OBJECT

private slots:
    void aSlideMakesTheHeatOfItsFriction() {
        const std::vector<Frame> frames = framesOf(onSlope("exact", {"material.friction=0.3"}), 40);
        const double slid = distance(frames[0].pose.at, frames[40].pose.at);
        VERIFY_NEAR(slid, (kSine - 0.3 * kCosine) * 800, 1e-6);
        VERIFY_NEAR(cellOf(frames[40], "heat"), 0.3 * kCosine * slid, 1e-6);
        VERIFY_NEAR(cellOf(frames[40], "support"), kCosine, 1e-6);
        VERIFY_NEAR(cellOf(frames[40], "friction"), 0.3 * kCosine, 1e-6);
    }

    void aBounceMakesTheHeatOfItsApproach() {
        const SharedScene scene = sceneOf(
            "hills", {"model=exact", "terrain.waves=[]", "ball.y=175", "material.restitution=0.6"});
        const std::vector<Frame> frames = framesOf(scene, 25);
        VERIFY_NEAR(cellOf(frames[0], "potential"), 225, 1e-9);
        VERIFY_NEAR(cellOf(frames[19], "heat"), 0, 1e-6);
        VERIFY_NEAR(cellOf(frames[25], "heat"), (1 - 0.36) * 400 / 2, 1e-6);
        QCOMPARE(cellOf(frames[25], "support"), 0);
    }

    void aRollingSphereHasTwoSeventhsAsSpinAndMakesNoHeat() {
        const Frame frame =
            framesOf(onSlope("exact", {"material.friction=1", "material.inertia=0.4"}), 40).back();
        const double spin = cellOf(frame, "spin_energy");
        VERIFY_NEAR(spin / (spin + cellOf(frame, "kinetic")), 2.0 / 7, 1e-6);
        VERIFY_NEAR(cellOf(frame, "heat"), 0, 1e-6);
        VERIFY_NEAR(cellOf(frame, "friction"), 2.0 / 7 * kSine, 1e-6);
    }

    /// No frame falls just at the top or the bottom, so this checks the whole way round: 3 g a
    /// radius.
    void theBottomOfALoopHoldsSixWeightsMoreThanTheTop() {
        int inLoop = 0;
        for (const Frame& frame : framesOf(sceneOf("loop"), 200)) {
            const Vec2 at = frame.pose.at;
            if (std::abs(distance(at, Vec2(500, 380)) - 100) > 1e-9) continue;
            ++inLoop;
            VERIFY_NEAR(cellOf(frame, "support"), 0.016 + 3 * 0.4 * (at.y - 280) / 100, 1e-6);
        }
        QVERIFY(inLoop > 50);
    }

    void aBallThatIsHeldStillHasForcesThatBalance() {
        const Frame gripped = framesOf(onSlope("exact", {"material.friction=1"}), 5).back();
        VERIFY_NEAR(cellOf(gripped, "friction"), kSine, 1e-9);
        const SharedScene valley = sceneOf("v-valley");
        VERIFY_NEAR(cellOf(framesOf(valley, 2000).back(), "support"),
                    hills::World(valley->start()).gravity.normal, 1e-9);
    }

    void frictionPointsUpTheSlope() {
        for (const char* model : {"exact", "box2d"}) {
            Playhead playhead(onSlope(model, {"material.friction=0.3"}));
            playhead.advanceTo(20);
            const hills::Touch touch =
                dynamic_cast<const hills::BallModel&>(playhead.model()).touches().value().at(0);
            VERIFY_NEAR((touch.friction * quarterTurn(touch.normal)).x, -0.3 * kCosine * kCosine,
                        1e-3);
        }
    }

    void divesAndEditsAreWorkAndMakeNoHeat() {
        Scene scene = *sceneOf(
            "hills", {"model=exact", "terrain.waves=[]", "ball.y=-5000", "holds=[[0,10],[30,50]]"});
        scene.change(scene.schema().address("gravity.normal"), 0.5, 20);
        scene.change(scene.schema().address("gravity.dive"), 3, 40);
        scene.place({45, {0, -9000}, Vec2(3, -4)});
        const std::vector<Frame> frames = framesOf(share(scene), 60);
        VERIFY_NEAR(cellOf(frames[10], "work"), 100, 1e-9);
        VERIFY_NEAR(cellOf(frames[19], "work"), 100, 1e-9);
        VERIFY_NEAR(cellOf(frames[20], "work"), 100 - 0.5 * (400 - frames[19].pose.at.y), 1e-9);
        for (const Frame& frame : frames) VERIFY_NEAR(cellOf(frame, "heat"), 0, 1e-9);
    }

    void theBooksBalanceInEveryModel() {
        QVERIFY(holdsForAll(40, [] {
            const SharedScene scene = anyRecording(150);
            if (scene->kind().key != "hills") return;
            const std::vector<Frame> frames = framesOf(scene, 150);
            for (const Frame& frame : frames) {
                requireAtMost(std::abs(conservedIn(frame) - conservedIn(frames[0])), 1e-6,
                              "the drift");
                if (scene->model()->key == "exact")
                    requireAtMost(-cellOf(frame, "heat"), 1e-5, "the energy made");
            }
            // Heat is whatever is left over, so the balance is only as good as the work.
            for (std::size_t i = 1; i < frames.size(); ++i) {
                if (cellOf(frames[i], "held") == 0 &&
                    std::ranges::count(scene->edits(), frames[i].index, &Edit::frame) == 0)
                    requireAtMost(
                        std::abs(cellOf(frames[i], "work") - cellOf(frames[i - 1], "work")), 1e-6,
                        "the work with no dive or edit");
            }
        }));
    }

    void aModelThatMakesEnergySaysSo() {
        QVERIFY(saysThatEnergyWasMade(sceneOf("hills", {"terrain.slope=-0.2"})));
        QVERIFY(!saysThatEnergyWasMade(sceneOf("loop")));
    }
};

const Suite kSuite = Suite::of<EnergyTest, QCoreApplication>("energy_test");

}  // namespace energy_test

#include "energy_test.moc"
