#include <QTest>

#include "core/analysis/report.hpp"
#include "core/hills/events.hpp"
#include "core/sim/timeline/playhead.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace summary_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

constexpr int kFrames = 300;

/// On ground of any roughness, with holds and edits.
SharedScene anySampledRun() {
    const Settings ground = anyOf<Settings>(
        {anyGentleWaves(), anyGentleWaves(), anyWildTerrain(), {"terrain.kind=hills"}});
    Scene scene =
        *notedScene("hills", ground + anyOrdinaryBall() + anyHolds(kFrames) +
                                 Settings{anyOf<std::string>({"model=chord", "model=glide"}),
                                          setting("terrain.spacing", anyMagnitude(0.2, 10))});
    for (int count = anyWhole(0, 2); count > 0; --count) makeAnyEdit(scene, anyWhole(1, kFrames));
    return share(scene);
}

}  // namespace

class SummaryTest : public QObject {
    Q_OBJECT

private slots:
    void theLeastClearanceIsThatOfTheFrames() {
        QVERIFY(holdsForAll(100, [] {
            const SharedScene scene = anySampledRun();
            double least = kInfinity;
            for (const Frame& frame : framesOf(scene, kFrames))
                least = std::min(least, cellOf(frame, "clearance"));
            require(summaryOf(scene, kFrames, "min_clearance") == least, "the very same number");
        }));
    }

    void aLostOrFallenBallIsCounted() {
        for (const auto& [name, field] : {std::pair("lost-ball", "lost"), {"gap", "fell"}}) {
            const SharedScene scene = sceneOf(name);
            const FrameIndex frame = eventsOf(scene, 2000, field).at(0).frame();
            QCOMPARE(summaryOf(scene, frame - 1, field), 0.0);
            QCOMPARE(summaryOf(scene, frame, field), 1.0);
        }
    }

    void theSummaryTheEventsAndTheFaultsAgreeOnALostBall() {
        int passes = 0;
        QVERIFY(holdsForAll(150, [&] {
            const SharedScene scene = notedScene(
                "hills",
                Settings{anyOf<std::string>({"model=classic", "model=classic", "model=chord"})} +
                    anySharpTerrain() + anyExtremeBall());
            std::vector<Event> lost;
            forEachEvent(scene, 30, [&](const Event& event) {
                if (event.type->key == "lost") lost.push_back(event);
            });
            require((summaryOf(scene, 30, "lost") == 1) == !lost.empty(), "the same verdict");
            for (const Event& event : lost) {
                require(event.type->isListed() && event.type->isFault(), "an event and a fault");
                passes += static_cast<int>(event.type == &hills::kPassedThrough);
            }
        }));
        QVERIFY(passes > 0);
    }

    void aFlightIntoTheVoidCountsToTheEndOfTheGround() {
        for (const Settings& ground :
             {Settings{"terrain.kind=paths", "terrain.paths=M 0 400 H 500 L 600 350"},
              {"terrain.kind=formula", "terrain.formula=x > 600 ? 0/0 : min(400, 650 - x/2)"}}) {
            for (const char* model : {"model=glide", "model=exact", "model=chord"})
                VERIFY_NEAR(summaryOf(sceneOf("hills", ground + Settings{model, "ball.vx=20"}), 500,
                                      "distance"),
                            600 - 210, 1e-3);
        }
    }
};

const Suite kSuite = Suite::of<SummaryTest, QCoreApplication>("summary_test");

}  // namespace summary_test

#include "summary_test.moc"
