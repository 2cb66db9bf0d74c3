#include "core/analysis/event_search.hpp"
#include "core/analysis/overview_scan.hpp"
#include "core/sim/timeline/ghost.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace overview_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

const Overview& finish(OverviewScan& scan, OverviewGoal goal) {
    scan.setGoal(goal);
    while (scan.advance()) {
    }
    return scan.overview();
}

}  // namespace

class OverviewTest : public QObject {
    Q_OBJECT

private slots:
    void anUpdatedOverviewEqualsAFreshOne() {
        QVERIFY(holdsForAll(30, [] {
            Scene scene = *anyRecording(300);
            const std::vector<Ghost> ghosts{{scene.kind().models.at(1)}, {.pinned = share(scene)}};
            const OverviewGoal goal{300, 0, 300};
            OverviewScan updated(lanesOf(share(scene), ghosts));
            finish(updated, goal);
            makeAnyEdit(scene, anyOf<FrameIndex>({1, 64, 65, 66, 130, 200}));
            scene.addHold({anyWhole(100, 250), 260});
            updated.setLanes(lanesOf(share(scene), ghosts));
            OverviewScan fresh(lanesOf(share(scene), ghosts));
            const Overview& a = finish(updated, goal);
            const Overview& b = finish(fresh, goal);
            require(a.faults == b.faults && a.divergences == b.divergences,
                    "the same faults and divergences");
            for (const auto& [first, chunk] : b.chunks) {
                require(a.chunks.at(first)->cells == chunk->cells &&
                            a.chunks.at(first)->events == chunk->events,
                        "the same frames");
            }
        }));
    }

    void aGhostPartsAtTheFirstFrameBeyondTheDistance() {
        // In free fall, n frames of gravity 1.01 go 0.005·n² further than those of gravity 1.
        const Settings fall{"model=exact", "ball.y=-1e6"};
        OverviewScan scan(lanesOf(
            sceneOf("hills", fall),
            std::vector<Ghost>{{.pinned = sceneOf("hills", fall + Settings{"gravity.normal=1.01"})},
                               ghostOf("exact")}));
        QVERIFY(finish(scan, {.last = 1000, .divergenceDistance = 2.1}).divergences[1] == 21);
        QVERIFY(finish(scan, {.last = 1000, .divergenceDistance = 451}).divergences[1] == 301);
        QVERIFY(!scan.overview().divergences[2]);
    }

    void classicIsComparedWithoutItsWrap() {
        for (const FrameSource& lane :
             lanesOf(sceneOf("original"), std::vector<Ghost>{ghostOf("classic")}))
            QVERIFY(eventsOf(lane.scene, 300, "wrap").empty());
    }

    void aLongRunIsOutlinedInBoundedBlocks() {
        OverviewScan scan({sceneOf("jump")});
        const Overview& overview = finish(scan, {.last = 1'100'000, .lastInView = 1'100'000});
        QVERIFY(overview.blocks.size() <= 16384 && overview.blockFrames == 128 &&
                overview.chunks.empty());
        QCOMPARE(overview.blocks[0]->spreads[3].high, 150.0F);
    }

    void findsFaultsOnlyWhereThereAreSome() {
        for (const char* model : {"model=chord", "model=exact", "model=box2d"}) {
            OverviewScan scan({sceneOf("hills", {model, "holds=[[40,70],[300,420]]"})});
            QCOMPARE(finish(scan, {1000}).faultCount(), 0U);
        }
        OverviewScan faulty({sceneOf("lost-ball")});
        QVERIFY(finish(faulty, {300}).faultCount() > 0);
        const SharedScene flat = sceneOf("original", {"terrain.waves=[]", "ball.vx=20"});
        // On level ground classic moves by h.x twice, and is pushed up to a pixel sideways.
        VERIFY_NEAR(eventsOf(flat, 100, "jolt").at(1).found, 40, 1);
        QVERIFY(!eventsOf(sceneOf("original", {"ball.y=0"}), 300, "surge").empty());
        QCOMPARE(eventsOf(sceneOf("jump", {"jump.offset=150"}), 60, "on-air").size(), 1U);
    }

    void findsTheNextAndThePreviousEvent() {
        const SharedScene scene = sceneOf("hills", {"model=exact", "ball.y=-20000"});
        Run run(scene);
        OverviewScan scan({scene});
        const Overview& overview = finish(scan, {100});
        const FrameIndex landing = eventsOf(scene, 300, "landing").at(0).frame();
        const auto find = [&](FrameIndex from, int direction) {
            return findEvent(run, overview, from, direction, EventSet(scene->kind().events),
                             [](FrameIndex) { return true; });
        };
        QVERIFY(find(0, 1) == landing && find(landing + 1, -1) == landing && !find(landing, -1));
    }
};

const Suite kSuite = Suite::of<OverviewTest, QCoreApplication>("overview_test");

}  // namespace overview_test

#include "overview_test.moc"
