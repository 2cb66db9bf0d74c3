#include "core/analysis/pilot.hpp"
#include "core/analysis/report.hpp"
#include "core/io/scenes/presets.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace zones_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

std::string zoneOf(const std::string& kind, const std::string& data) {
    return "{\"name\": \"z\", \"kind\": \"" + kind + "\", \"d\": \"" + data + "\"}";
}

/// A ball that goes from x = 0 at 10 px a frame, over level ground.
SharedScene onLevel(const std::string& model, const std::string& zones, const Settings& more = {}) {
    return sceneOf("hills", Settings{"model=" + model, "terrain.waves=[]", "ball.x=0", "ball.y=375",
                                     "speed.min=10", "speed.max=10", "zones=[" + zones + "]"} +
                                more);
}

Cell timeOf(const SharedScene& scene, std::string_view field, FrameIndex last = 100) {
    return summarise(scene, last)[indexOfName(field, keysOf(scene->kind().summary))];
}

}  // namespace

class ZonesTest : public QObject {
    Q_OBJECT

private slots:
    void aThinLineIsMetInEveryModel() {
        const std::string line = zoneOf("goal", "M 203 0 h 1 v 500 h -1 Z");
        VERIFY_NEAR(timeOf(onLevel("exact", line), "goal").value_or(0), 20.3, 1e-9);
        for (const std::string model : {"chord", "glide", "box2d"}) {
            QCOMPARE(timeOf(onLevel(model, line), "goal"), 21);
            QCOMPARE(eventsOf(onLevel(model, line), 100, "goal").size(), 1U);
            QVERIFY(!timeOf(onLevel(model, line), "hazard"));
        }
    }

    void exactFindsAnEntryOffTheChordOfAFrame() {
        // It falls 15 px, and bounces back up within the first frame.
        const SharedScene scene = onLevel("exact", zoneOf("goal", "M -50 370 h 100 v 50 h -100 Z"),
                                          {"ball.y=360", "ball.vx=0", "ball.vy=40",
                                           "gravity.normal=0", "material.restitution=1"});
        VERIFY_NEAR(timeOf(scene, "goal").value_or(0), 0.25, 1e-9);
    }

    void aGoalAfterAHazardDoesNotCount() {
        const SharedScene scene =
            onLevel("exact", zoneOf("goal", "M 206 0 h 50 v 500 h -50 Z") + "," +
                                 zoneOf("hazard", "M 202 0 h 50 v 500 h -50 Z"));
        QVERIFY(!timeOf(scene, "goal"));
        VERIFY_NEAR(timeOf(scene, "hazard").value_or(0), 20.2, 1e-9);
        VERIFY_NEAR(summaryOf(scene, 100, "distance"), 202, 1e-8);
        QCOMPARE(eventsOf(scene, 100, "goal").size(), 1U);
        VERIFY_NEAR(cellOf(framesOf(scene, 100).back(), "x"), 1000, 1e-6);
    }

    void aStartInsideIsNoEntry() {
        QVERIFY(!timeOf(onLevel("exact", zoneOf("goal", "M -50 0 h 100 v 500 h -100 Z")), "goal"));
    }

    void thePilotMakesForAGoalThatTheFurthestRunMisses() {
        const SharedScene scene = onLevel("exact", zoneOf("goal", "M 150 350 h 30 v 50 h -30 Z"),
                                          {"ball.y=100", "gravity.normal=0.3", "gravity.dive=4"});
        QVERIFY(!timeOf(scene, "goal"));
        QVERIFY(timeOf(share(piloted(*scene, {}, 100)), "goal"));
    }

    void theCycloidWinsTheRaceInItsClosedTime() {
        const ViewedScene race = findPreset("race")->viewed();
        double last = timeOf(race.scene, "goal").value_or(0);
        VERIFY_NEAR(last, kPi * std::sqrt(160 / 0.4), 1e-4);
        QCOMPARE(race.view.ghosts.size(), 2U);
        for (const Ghost& ghost : race.view.ghosts) {
            const double time = timeOf(ghost.pinned, "goal").value_or(0);
            QVERIFY(std::exchange(last, time) < time);
        }
        QVERIFY(parseViewedScene(formatViewedScene(race)).view == race.view);
    }

    void anOpenZoneIsRefusedByName() {
        VERIFY_CONTAINS(refusalOf([] { onLevel("exact", zoneOf("goal", "M 0 0 h 9 v 9")); }),
                        "zones.0: the zone \"z\" must be a closed path");
        VERIFY_CONTAINS(refusalOf([] { onLevel("exact", zoneOf("gaol", "M 0 0 h 9 v 9 Z")); }),
                        "zones.0: kind");
    }
};

const Suite kSuite = Suite::of<ZonesTest, QCoreApplication>("zones_test");

}  // namespace zones_test

#include "zones_test.moc"
