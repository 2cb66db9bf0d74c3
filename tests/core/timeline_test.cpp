#include "core/sim/timeline/run.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace timeline_test {

using namespace hillhop;
using namespace hillhop::test;

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void seekingEqualsReplaying() {
        QVERIFY(holdsForAll(80, [] {
            const SharedScene scene = anyRecording(300);
            const std::vector<Frame> straight = framesOf(scene, 300);
            Run run(scene);
            for (int seeks = 0; seeks < 10; ++seeks) {
                const Frame frame = anyOf(straight);
                require(run.at(frame.index).report() == frame, "the same bits");
            }
        }));
    }

    void aChangedSceneKeepsOnlyValidBookmarks() {
        QVERIFY(holdsForAll(80, [] {
            Scene scene = *anyRecording(300);
            Run run(share(scene));
            for (int changes = 0; changes < 4; ++changes) {
                require(run.at(300).report() == framesOf(run.scene(), 300).back(), "the same bits");
                const FrameIndex frame = anyOf<FrameIndex>({63, 64, 65, 127, 128, 129, 250});
                anyTruth() ? makeAnyEdit(scene, frame) : scene.addHold({frame, frame + 9});
                run.setSource(share(scene));
            }
        }));
    }

    void aRestoredModelReachesTheSameState() {
        QVERIFY(holdsForAll(40, [] {
            const SharedScene scene = anyRecording(300);
            Playhead straight(scene);
            straight.advanceTo(2 * kCheckpointPeriod);
            Playhead resumed(scene, straight.bookmark());
            const ModelState earlier = resumed.model().save();
            for (Playhead* playhead : {&straight, &resumed}) playhead->advanceTo(300);
            require(resumed.model().save() == straight.model().save(), "the same state");
            require(resumed.model().save() != earlier, "another state than before");
        }));
    }

    void bookmarksThinOut() {
        constexpr FrameIndex kFrames = 600'000;
        Run run(sceneOf("hills"));
        const Frame early = run.at(1000).report();
        QCOMPARE(run.at(kFrames).frame(), kFrames);
        QVERIFY(run.bookmarkCount() < 4200);
        QVERIFY(run.stepsTo(kFrames / 3) < 256);
        QVERIFY(run.at(1000).report() == early);
    }

    void aHoldCoversTheStepsFromItsStart() {
        const auto frames = framesOf(sceneOf("hills", {"holds=[[2,4]]"}), 5);
        const std::array held{0, 0, 0, 1, 1, 0};
        const std::array fall{0, 1, 2, 4, 6, 7};
        for (std::size_t i = 0; i < frames.size(); ++i) {
            QCOMPARE(cellOf(frames[i], "held"), held.at(i));
            QCOMPARE(cellOf(frames[i], "vy"), fall.at(i));
        }
    }

    void anEditActsInTheStepToItsFrame() {
        const auto frames = framesOf(
            sceneOf("hills", {R"(edits=[{"frame":3,"key":"gravity.normal","value":5}])"}), 3);
        QCOMPARE(cellOf(frames[2], "vy"), 2.0);
        QCOMPARE(cellOf(frames[3], "vy"), 7.0);
    }

    void anEditThatBuriesTheBallLiftsIt() {
        const auto frames =
            framesOf(sceneOf("hills", {"terrain.waves=[]",
                                       R"(edits=[{"frame":40,"key":"terrain.base","value":100}])"}),
                     40);
        VERIFY_NEAR(frames[40].pose.at.y, 75, 0.1);
        VERIFY_NEAR(frames[40].pose.at.x, frames[39].pose.at.x + cellOf(frames[39], "speed"), 0.1);
    }

    void laterEditsSurviveEarlierChanges() {
        Scene scene = *sceneOf("hills");
        const Address radius = scene.schema().address("ball.radius");
        scene.change(radius, 40, 100);
        scene.change(radius, 30, 50);
        scene.change(radius, 35, 50);
        scene.change(scene.schema().address("ball.x"), 5, 70);
        QCOMPARE(scene.edits(), (std::vector<Edit>{{50, radius, 35}, {100, radius, 40}}));
        QCOMPARE(scene.valuesAt(49).number(radius), 25.0);
        QCOMPARE(scene.start().number(scene.schema().address("ball.x")), 5.0);
    }

    void editsFollowTheirWave() {
        Scene scene = *sceneOf(
            "hills",
            {"terrain.waves=[{},{}]",
             R"(edits=[{"frame":5,"key":"terrain.waves.0.phase","value":1},{"frame":6,"key":"terrain.waves.1.phase","value":2}])"});
        const ParamId waves = scene.schema().address("terrain.waves").param;
        scene.removeRow(waves, 0);
        QCOMPARE(scene.edits(), (std::vector<Edit>{{6, {waves, ListCell{0, 2}}, 2}}));
    }

    void holdsMergeAndSplit() {
        Scene scene = *sceneOf("hills", {"holds=[[30,40],[0,10],[10,20],[5,5]]"});
        QCOMPARE(scene.holds(), (std::vector<Hold>{{0, 20}, {30, 40}}));
        scene.clearHolds({5, 35});
        QCOMPARE(scene.holds(), (std::vector<Hold>{{0, 5}, {35, 40}}));
    }
};

const Suite kSuite = Suite::of<TimelineTest, QCoreApplication>("timeline_test");

}  // namespace timeline_test

#include "timeline_test.moc"
