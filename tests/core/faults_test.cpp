#include <random>

#include <fmt/format.h>

#include "core/analysis/report.hpp"
#include "core/base/numbers.hpp"
#include "core/base/random.hpp"
#include "core/base/recording/noise.hpp"
#include "core/io/logs/log_table.hpp"
#include "core/sim/timeline/run.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/suite.hpp"

namespace faults_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

constexpr int kFrames = 300;

/// As in "12 snag, 40 jitter".
std::string faultsOf(const SharedScene& scene, FrameIndex last) {
    std::string list;
    forEachEvent(scene, last, [&](const Event& event) {
        if (event.type->isFault())
            list +=
                fmt::format("{}{} {}", list.empty() ? "" : ", ", event.frame(), event.type->key);
    });
    return list;
}

SharedScene playing(Scene scene, const std::string& table) {
    playLog(scene, parseLogTable(table).log);
    return share(scene);
}

/// The scene of a run, with a log of these columns in place of its model. Each number goes through
/// `write`.
SharedScene loggedAs(const SharedScene& scene, const std::vector<Frame>& frames,
                     const std::vector<std::string>& columns,
                     const std::function<std::string(double)>& write) {
    std::string table = "frame";
    for (const std::string& column : columns) table += ',' + column;
    for (const Frame& frame : frames) {
        table += '\n' + std::to_string(frame.index);
        for (const std::string& column : columns) {
            const double cell = cellOf(frame, column);
            table += ',' + (column == "held" ? formatExact(cell) : write(cell));
        }
    }
    return playing(*scene, table);
}

/// A log of a ball of radius 25 over level ground, on which it rests at y = 375.
SharedScene overLevelGround(int last, const std::function<Vec2(int)>& centreAt,
                            const Settings& settings = {}) {
    std::string table = "frame,x,y";
    for (int frame = 0; frame <= last; ++frame)
        table += fmt::format("\n{},{},{}", frame, centreAt(frame).x, centreAt(frame).y);
    return playing(*sceneOf("hills", Settings{"terrain.waves=[]"} + settings), table);
}

Settings anyValley() {
    const double depth = anyMagnitude(10, 2000);
    return {"terrain.kind=points", fmt::format("terrain.points=[[-400,400],[{},{}],[400,400]]",
                                               anyNumber(-200, 200), 400 + depth)};
}

/// A room with a floor, two thin walls and loose rails.
Settings anyRoom() {
    std::string paths = R"("M -400 -600 V 500 H 400 V -600")";
    for (int count = anyWhole(0, 4); count > 0; --count) {
        paths += fmt::format(R"(,"M {} {} q {} {} {} {}")", anyWhole(-400, 400), anyWhole(300, 500),
                             anyWhole(-150, 150), anyWhole(-150, 150), anyWhole(10, 300),
                             anyWhole(-150, 150));
    }
    return {"terrain.kind=paths", "terrain.paths=[" + paths + ']'};
}

SharedScene anyExactRun() {
    const Settings rules = Settings{"model=exact"} + anyMaterial() + anyHolds(kFrames);
    const auto withBall = [&](const Settings& ground) {
        return notedScene("hills", rules + ground + anyOrdinaryBall() +
                                       Settings{setting("gravity.normal", anyMagnitude(0.1, 2))});
    };
    switch (anyWhole(0, 5)) {
        case 0: return withBall(anyGentleWaves());
        case 1: return withBall(anyWildTerrain());
        case 2: return withBall(anySharpTerrain());
        case 3: return withBall(anyValley());
        case 4: return withBall(anyRoom());
        default:
            return notedScene(anyOf<std::string>({"loop", "loop-too-low", "half-pipe", "ski-jump",
                                                  "gap", "dome", "v-valley", "endless", "formula"}),
                              rules);
    }
}

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void exactAndItsLogsHaveNone() {
        QVERIFY(holdsForAll(150, [] {
            const SharedScene scene = anyExactRun();
            const auto requireNone = [](const SharedScene& run, const std::string& what) {
                const std::string faults = faultsOf(run, kFrames);
                require(faults.empty(), what + " has no faults, but " + faults);
            };
            requireNone(scene, "the run");
            const std::vector<Frame> frames = framesOf(scene, kFrames);
            const int decimals = anyWhole(1, 4);
            const auto rounded = [&](double cell) {
                return fmt::format("{:.{}f}", cell, decimals);
            };
            requireNone(loggedAs(scene, frames, {"x", "y", "vx", "vy", "held"}, formatExact),
                        "its whole log");
            requireNone(loggedAs(scene, frames, {"x", "y", "vx", "vy"}, rounded),
                        "its rounded log");
            requireNone(loggedAs(scene, frames, {"x", "y"}, rounded), "its log of positions");
        }));
    }

    void roundingAndNoiseAreNoFaults() {
        QVERIFY(holdsForAll(100, [] {
            const SharedScene scene =
                anyTruth() ? anyExactRun()
                           : notedScene("hills", Settings{"model=exact"} + anyPlayground());
            const std::vector<Frame> frames = framesOf(scene, kFrames);
            std::mt19937 random(static_cast<unsigned>(anyWhole(0, 9999)));
            std::normal_distribution<double> error(0, 0.5);
            const auto filmed = [&](double cell) { return formatExact(cell + error(random)); };
            const auto whole = [](double cell) { return formatExact(std::round(cell)); };
            for (const SharedScene& log : {loggedAs(scene, frames, {"x", "y"}, filmed),
                                           loggedAs(scene, frames, {"x", "y"}, whole)}) {
                const std::string faults = faultsOf(log, kFrames);
                require(faults.empty(), "no faults, but " + faults);
            }
        }));
    }

    void aBounceThatGainsATenthIsASurge() {
        QVERIFY(holdsForAll(50, [] {
            const double gravity = anyNumber(0.15, 1);
            const double restitution = anyNumber(0.6, 1);
            const int odd = anyWhole(0, 2);
            const double gain = anyNumber(1.1, 1.5);
            // Each flight is a parabola from the floor, and the first begins at its top.
            std::vector<std::pair<double, double>> flights{{-anyNumber(20, 40), 0}};
            flights[0].second = -gravity * flights[0].first;
            for (int bounce = 0; bounce < 5; ++bounce) {
                const auto [start, speed] = flights.back();
                flights.emplace_back(start + 2 * speed / gravity,
                                     speed * restitution * (bounce == odd ? gain : 1));
            }
            const auto centreAt = [&](int frame) {
                const auto [start, speed] = *std::prev(std::ranges::upper_bound(
                    flights, frame, {}, &std::pair<double, double>::first));
                return Vec2(3 * frame,
                            375 - (frame - start) * (speed - gravity * (frame - start) / 2));
            };
            const auto last = static_cast<int>(flights.back().first);
            const SharedScene log = overLevelGround(
                last, centreAt,
                {setting("gravity.normal", gravity), setting("material.restitution", restitution)});
            const std::vector<Event> surges = eventsOf(log, last, "surge");
            require(surges.size() == 1, "one surge, but " + faultsOf(log, last));
            requireAtMost(
                std::abs(surges[0].time - flights[static_cast<std::size_t>(odd) + 1].first), 1.5,
                "frames from the bounce");
        }));
    }

    void noiseIsMeasuredAmongBounces() {
        const std::vector<Frame> frames = framesOf(sceneOf("bounce"), kFrames);
        for (const double deviation : {0.0, 0.1, 0.5, 1.0}) {
            const RandomTable random(1, 0);
            std::vector<Vec2> path(frames.size());
            std::ranges::transform(frames, path.begin(), [&](const Frame& frame) {
                return frame.pose.at + deviation * Vec2(random.normal(2 * frame.index),
                                                        random.normal(2 * frame.index + 1));
            });
            VERIFY_NEAR(
                noiseOf(path.size(), [&](std::size_t frame) { return path[frame]; }).deviation,
                deviation, deviation / 3 + 1e-9);
        }
    }

    void anEpisodeOfJitterIsOneFault() {
        for (const double speed : {0, 6}) {
            const SharedScene scene = overLevelGround(600, [&](int frame) {
                const bool shakes = (frame >= 50 && frame < 300) || frame >= 400;
                return Vec2(speed * frame, shakes && frame % 2 == 0 ? 374 : 375);
            });
            QCOMPARE(faultsOf(scene, 600), "59 jitter, 409 jitter");
            VERIFY_NEAR(eventsOf(scene, 600, "jitter").at(1).found, 1, 0.11);
        }
    }

    void aSnagIsOneFaultUnlessAWallIsThere() {
        const auto stopping = [](int frame) { return Vec2(std::min(8.0 * frame, 163.0), 375); };
        const SharedScene scene = overLevelGround(60, stopping);
        QCOMPARE(faultsOf(scene, 60), "21 snag");
        const Event snag = eventsOf(scene, 60, "snag").at(0);
        QVERIFY(snag.found == 3 && snag.expected == 8);
        const Settings wall{"terrain.kind=paths", R"(terrain.paths=["M -99 400 H 188 V 0"])"};
        QCOMPARE(faultsOf(overLevelGround(60, stopping, wall), 60), "");
    }

    void aLogsJoltsAndSurgesAreStillFound() {
        const auto moved = [](int frame) { return Vec2(5 * frame + (frame < 30 ? 0 : 60), 375); };
        VERIFY_CONTAINS(faultsOf(overLevelGround(60, moved), 60), "30 jolt");
        const auto kicked = [](int frame) {
            return Vec2(std::max(5 * frame, 20 * frame - 450), 375);
        };
        QCOMPARE(faultsOf(overLevelGround(60, kicked), 60), "31 surge");
    }

    void aBallThatIsPushedOutBeyondARailHasPassedThrough() {
        const auto faultsAfter = [](const std::string& lastRow) {
            const SharedScene rail =
                sceneOf("hills", {"terrain.kind=paths", "terrain.paths=M 0 400 H 2000"});
            return faultsOf(
                playing(*rail, "frame,x,y\n0,100,283\n1,120,312\n2,140,342\n3,160,373\n" + lastRow),
                4);
        };
        VERIFY_CONTAINS(faultsAfter("4,180,425"), "4 lost");
        QCOMPARE(faultsAfter("4,180,375"), "");
    }

    void faultsRewindWithTheRun() {
        // The frames that show this jitter lie on both sides of a bookmark.
        const SharedScene scene = overLevelGround(
            300, [](int frame) { return Vec2(0, frame >= 122 && frame % 2 == 0 ? 374 : 375); });
        QCOMPARE(faultsOf(scene, 300), "131 jitter");
        const std::vector<Frame> frames = framesOf(scene, 300);
        Run run(scene);
        for (FrameIndex frame = 300; frame >= 0; --frame)
            QVERIFY(run.reach(frame, {})->report() == frames[static_cast<std::size_t>(frame)]);
    }
};

}  // namespace

const Suite kSuite = Suite::of<FaultsTest, QCoreApplication>("faults_test");

}  // namespace faults_test

#include "faults_test.moc"
