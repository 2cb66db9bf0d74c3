#include <set>

#include "core/ground/heights/nearest.hpp"
#include "core/hills/arcade/arcade_model.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/sim/timeline/playhead.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

// The law of `chord` on steep and sharp ground.
namespace chord_ground_test {

using namespace hillhop;
using namespace hillhop::test;

using hills::ArcadeState;
using hills::PhaseKind;
using hills::RuledModel;

namespace {

std::string faultPath(const std::string& name) {
    return sourcePath("tests/data/faults/" + name);
}

SharedScene onTable(const std::string& name, const Settings& settings = {}) {
    std::string list;
    for (const CsvRow& row : readCsv(faultPath(name)))
        list += (list.empty() ? "[" : ",[") + row.at("x") + ',' + row.at("y") + ']';
    return sceneOf("hills",
                   Settings{"terrain.kind=points", "terrain.points=[" + list + ']'} + settings);
}

SharedScene anySharpScene(int frames) {
    const Settings radius{setting("ball.radius", anyMagnitude(0.5, 200))};
    const Settings ball = anyOrdinaryBall() + (anyTruth() ? radius : Settings{});
    return notedScene("hills", anySharpTerrain() + anyArcadeRules() + ball + anyHolds(frames));
}

const RuledModel& modelOf(const Playhead& playhead) {
    return dynamic_cast<const RuledModel&>(playhead.model());
}

/// The ends of two sub-steps have no ground between them if their ground-free discs overlap.
bool passedThroughGround(const RuledModel& model) {
    const Terrain& ground = model.world().heights();
    const hills::Trace trace = model.trace();
    Vec2 from = model.before().centre;
    for (std::size_t i = 0; i < trace.size() && trace[i].kind != PhaseKind::Slide; ++i) {
        if (i + 1 < trace.size() && trace[i + 1].subStep == trace[i].subStep) continue;
        const Vec2 to = trace[i].state.centre;
        if (distance(from, to) >= signedDistance(ground, from) + signedDistance(ground, to))
            return true;
        from = to;
    }
    return false;
}

/// What is wrong with the last step, or nothing.
std::string breachInStep(const Playhead& playhead) {
    const RuledModel& model = modelOf(playhead);
    const ArcadeState& before = model.before();
    const ArcadeState& now = model.now();
    const Frame frame = playhead.report();
    const double clearance = cellOf(frame, "clearance");
    if (clearance < -1) return "it sinks";
    const double pace = std::max({length(before.velocity()), length(now.velocity()),
                                  now.speed + model.tuning().decay}) +
                        model.world().gravity.when(now.held);
    if (clearance < pace && passedThroughGround(model)) return "it passes through the ground";
    const double push = now.touched ? length(now.largest.push) : 0;
    if (distance(before.centre, now.centre) > pace + push + 1) return "it leaps";
    for (const Event& event : frame.events) {
        const std::string_view key = event.type->key;
        if (key == "sunk" || key == "lost" || key == "jolt") return std::string(key);
    }
    return {};
}

/// What is wrong with a ball that no longer moves, or nothing.
std::string breachAtRest(const RuledModel& model) {
    const hills::World& world = model.world();
    const hills::Ball ball = model.ball();
    if (ball.velocity != Vec2(0)) return "it rests with a velocity";
    if (ball.contacts == 0 || world.query().clearance(ball.centre) > 1e-3)
        return "it rests in the air";
    for (const double aside : {-1e-3, 1e-3}) {
        if (world.query().clearance(ball.centre + Vec2(aside, 1e-2)) > 0) return "it could drop";
        if (world.query().clearance(ball.centre + Vec2(100 * aside, 1e-3)) > 0)
            return "it could slide";
    }
    return {};
}

std::string breachOf(const SharedScene& scene, FrameIndex last) {
    constexpr int kStillFrames = 80;
    Playhead playhead(scene);
    Vec2 place = playhead.model().pose().at;
    for (int still = 0; playhead.frame() < last;) {
        playhead.advance();
        const RuledModel& model = modelOf(playhead);
        ++still;
        if (distance(place, model.now().centre) > 1e-3 || model.now().held != model.before().held) {
            place = model.now().centre;
            still = 0;
        }
        std::string breach = breachInStep(playhead);
        if (breach.empty() && still >= kStillFrames) breach = breachAtRest(model);
        if (!breach.empty()) return breach + " at frame " + std::to_string(playhead.frame());
    }
    return {};
}

bool mirrorsExactly(const SharedScene& scene, FrameIndex last) {
    const auto isMirror = [](const Frame& a, const Frame& b) {
        return a.pose.at == Vec2(-b.pose.at.x, b.pose.at.y) &&
               cellOf(a, "vx") == -cellOf(b, "vx") && cellOf(a, "vy") == cellOf(b, "vy") &&
               cellOf(a, "contacts") == cellOf(b, "contacts");
    };
    return std::ranges::equal(framesOf(scene, last), framesOf(mirrored(*scene), last), isMirror);
}

void verifyRest(const SharedScene& scene, FrameIndex last, Vec2 place, double tolerance) {
    QCOMPARE(breachOf(scene, last), "");
    const Frame end = framesOf(scene, last).back();
    VERIFY_NEAR(end.pose.at.x, place.x, tolerance);
    VERIFY_NEAR(end.pose.at.y, place.y, tolerance);
    QCOMPARE(Vec2(cellOf(end, "vx"), cellOf(end, "vy")), Vec2(0));
    VERIFY_NEAR(cellOf(end, "clearance"), 0, 1e-3);
}

}  // namespace

class ChordGroundTest : public QObject {
    Q_OBJECT

private slots:
    void theLawHoldsOnSharpGround() {
        QVERIFY(holdsForAll(80, [] {
            const std::string breach = breachOf(anySharpScene(100), 300);
            require(breach.empty(), breach);
        }));
    }

    void theLawAndTheMirrorHoldForAnyBall() {
        QVERIFY(holdsForAll(30, [] {
            const SharedScene scene = notedScene(
                "hills", anySharpTerrain() + anyArcadeRules() + anyExtremeBall() + anyHolds(15));
            const std::string breach = breachOf(scene, 15);
            require(breach.empty(), breach);
            require(mirrorsExactly(scene, 15), "the same bits");
        }));
    }

    void aMirroredSceneGivesTheSameBitsOnSharpGround() {
        QVERIFY(holdsForAll(80, [] {
            Scene scene = *anySharpScene(100);
            if (anyTruth())
                scene.change(scene.schema().address("ball.radius"), anyMagnitude(1, 100), 60);
            note(formatScene(scene));
            require(mirrorsExactly(share(scene), 200), "the same bits");
        }));
    }

    void aWallOfAnyThicknessStopsTheBall() {
        QVERIFY(holdsForAll(60, [] {
            const double foot = anyNumber(500, 600);
            const double half = anyMagnitude(1e-4, 3);
            const double radius = anyMagnitude(1, 100);
            const std::string points = "terrain.points=[[" + std::to_string(foot) + ",400],[" +
                                       std::to_string(foot + half) + ",-3000],[" +
                                       std::to_string(foot + 2 * half) + ",400]]";
            const SharedScene scene =
                notedScene("hills", {"terrain.kind=points", points, setting("ball.radius", radius),
                                     "ball.y=400", setting("ball.vx", anyNumber(5, 50)),
                                     setting("terrain.spacing", anyMagnitude(0.5, 200))});
            const Vec2 end = framesOf(scene, 400).back().pose.at;
            requireAtMost(end.x + radius, foot + half * radius / 3400 + 1e-3,
                          "the front of the ball");
            // The chord from the floor to the wall can push it back a little.
            requireAtMost(distance(end, Vec2(foot - radius, 400 - radius)), 1 + radius / 4,
                          "the distance from the wall's foot");
        }));
    }

    void itStopsAtAWallThinnerThanTheSamples() {
        verifyRest(onTable("thin-wall.csv"), 200, {475.5, 375}, 0.05);
    }

    void itNeitherSinksIntoASpikeNorJumpsOutOfIt() {
        QCOMPARE(breachOf(sceneOf(faultPath("chord-teleports.json")), 300), "");
    }

    void itComesBackDownTheWallOfAHalfPipe() {
        verifyRest(onTable("half-pipe.csv", {"ball.x=20", "ball.y=50", "ball.radius=15"}), 400,
                   {1350, 535}, 0.05);
    }

    void outOfSpeedItSlidesToTheBottomOfASteepValley() {
        const Settings start{"speed.min=0", "ball.vx=0", "ball.x=290", "ball.y=100"};
        verifyRest(onTable("steep-valley.csv", start), 2000,
                   {300, 400 - 25 * std::hypot(300, 1411) / 300}, 1e-3);
    }

    void aStalledBallTouchesTheGround() {
        const SharedScene scene = sceneOf(faultPath("chord-rests-in-air.json"));
        QCOMPARE(breachOf(scene, 600), "");
        VERIFY_NEAR(cellOf(framesOf(scene, 600).back(), "clearance"), 0, 1e-3);
    }

    void aCliffAndASpikeMirrorExactly() {
        for (const char* name : {"chord-mirror-cliff.json", "chord-mirror-spike.json"})
            QVERIFY2(mirrorsExactly(sceneOf(faultPath(name)), 600), name);
    }

    void everyPhaseAtAWallIsExplained() {
        std::set<std::string> keys;
        for (Playhead playhead(onTable("thin-wall.csv")); playhead.frame() < 60;) {
            playhead.advance();
            const auto explainer = playhead.explainer();
            const std::vector<Phase> phases = explainer->phases();
            for (std::size_t i = 0; i < phases.size(); ++i) {
                keys.emplace(phases[i].key);
                QVERIFY(explainer->inspect({.phase = i}).front().value.english().empty());
                QVERIFY(explainer->explain({.instant = {.phase = i}}).inset.has_value());
            }
        }
        QVERIFY(keys.contains("curve") && keys.contains("slide"));
    }

    void theInspectorSaysWhySpeedIsNotTheLengthOfVelocity() {
        const auto lastLine = [](const SharedScene& scene, FrameIndex frame) {
            Playhead playhead(scene);
            playhead.advanceTo(frame);
            return playhead.explainer()->inspect({}).back().label.english();
        };
        VERIFY_CONTAINS(lastLine(sceneOf("hills"), 5), "Velocity adds the fall");
        VERIFY_CONTAINS(lastLine(onTable("thin-wall.csv"), 60), "Velocity is only its fall");
        QCOMPARE(lastLine(sceneOf("hills", {"model=exact"}), 5), "Total energy");
    }
};

const Suite kSuite = Suite::of<ChordGroundTest, QCoreApplication>("chord_ground_test");

}  // namespace chord_ground_test

#include "chord_ground_test.moc"
