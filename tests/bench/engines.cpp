#include <chrono>

#include <benchmark/benchmark.h>

#include "core/analysis/pilot.hpp"
#include "core/analysis/sweep.hpp"
#include "core/hills/world.hpp"
#include "core/io/scenes/settings.hpp"
#include "core/sim/timeline/playhead.hpp"
#include "tests/bench/peers.hpp"
#include "tests/support/scenes.hpp"

// Every model and peer on the reference scenes, over the frames that those have. Each round runs
// the contender and the baseline one after the other, so that their ratio survives a noisy machine.
namespace hillhop::test {
namespace {

constexpr std::size_t kFrames = 200;

using Clock = std::chrono::steady_clock;
using MakePeer = std::unique_ptr<Peer> (*)(const Scene&);

struct Lap {
    double seconds = 0;
    std::vector<Vec2> path;
};

template <class Step>
Lap timed(std::size_t frames, const Step& step) {
    Lap lap{.path = std::vector<Vec2>(frames + 1)};
    const auto start = Clock::now();
    for (std::size_t frame = 1; frame <= frames; ++frame) lap.path[frame] = step(frame - 1);
    lap.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    return lap;
}

Lap runModel(const SharedScene& scene, std::size_t frames) {
    Playhead playhead(scene);
    return timed(frames, [&](std::size_t /*step*/) {
        playhead.advance();
        return playhead.model().pose().at;
    });
}

Lap runPeer(const SharedScene& scene, MakePeer make, std::size_t frames) {
    const std::unique_ptr<Peer> peer = make(*scene);
    const hills::GravitySettings gravity = hills::World(scene->start()).gravity;
    return timed(frames, [&](std::size_t step) {
        peer->step(gravity.when(scene->isHeld(static_cast<FrameIndex>(step))));
        return peer->centre();
    });
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void race(benchmark::State& state, const std::string& stem, const SharedScene& scene,
          MakePeer peer) {
    const std::vector<CsvRow> reference = readCsv(stem + ".csv");
    const std::size_t frames = reference.size() - 1;
    std::vector<double> ratios;
    Lap lap;
    while (state.KeepRunning()) {
        lap = peer != nullptr ? runPeer(scene, peer, frames) : runModel(scene, frames);
        state.SetIterationTime(lap.seconds / static_cast<double>(frames));
        ratios.push_back(runPeer(scene, box2dPeer, frames).seconds / lap.seconds);
    }
    state.counters["times_baseline"] = medianOf(ratios);
    if (scene->model()->key == "chord" || scene->model()->key == "glide") return;

    double worst = 0;
    for (std::size_t i = 1; i <= frames; ++i) {
        worst = std::max(worst, distance(lap.path[i], Vec2(numberIn(reference[i], "x"),
                                                           numberIn(reference[i], "y"))));
    }
    state.counters["off_by_px"] = worst;
}

/// All of `hillhop skill wings`, counted in steps of the baseline on the default scene.
void skillOfWings(benchmark::State& state) {
    while (state.KeepRunning()) {
        const auto start = Clock::now();
        benchmark::DoNotOptimize(measureSkill(*sceneOf("wings"), {}, kUsualSkillFrames));
        const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
        double baseline = kInfinity;
        for (int round = 0; round < 20; ++round)
            baseline =
                std::min(baseline, runPeer(sceneOf("hills"), box2dPeer, kFrames).seconds / kFrames);
        state.counters["baseline_steps"] = seconds / baseline;
    }
}
BENCHMARK(skillOfWings)->Iterations(1)->Unit(benchmark::kMillisecond);

/// A map of `chord` on two cores, against the steps alone of the same runs on one.
void mapOfChord(benchmark::State& state) {
    constexpr FrameIndex kMapFrames = 300;
    const SharedScene scene = sceneOf("hills", {"model=chord"});
    const Sweep map(
        scene,
        {parseSweepAxis(*scene, "ball.vx=2:50:65"), parseSweepAxis(*scene, "ball.radius=10:40:65")},
        {kMapFrames});
    std::vector<double> ratios;
    while (state.KeepRunning()) {
        double bare = 0;
        for (RunIndex run = 0; run < map.size(); ++run)
            bare += runModel(map.sceneAt(run), kMapFrames).seconds;
        const auto start = Clock::now();
        computeInOrder(
            map.size(), 2,
            [&](RunIndex run, const StopToken& stop) { return map.summaryAt(run, stop); },
            [](RunIndex /*run*/, const Cells& /*summary*/) { return true; });
        const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
        state.SetIterationTime(seconds);
        ratios.push_back(bare / seconds);
    }
    state.counters["times_bare_steps"] = medianOf(ratios);
}
BENCHMARK(mapOfChord)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);

/// A ball that rides through the middle of `segments` curves, in rows.
SharedScene amongSegments(int segments, const std::string& model) {
    const int rows = segments > 100 ? 10 : 1;
    const int across = segments / rows;
    std::string path;
    for (int row = 0; row < rows; ++row) {
        path += "M " + std::to_string(-50 * across) + ' ' + std::to_string(400 * (row - rows / 2));
        for (int i = 0; i < across; ++i)
            path += i % 2 == 0 ? "c 40 0 60 20 100 20" : "c 40 0 60 -20 100 -20";
    }
    return sceneOf("hills",
                   {"model=" + model, "terrain.kind=paths", R"(terrain.paths=[")" + path + R"("])",
                    "ball.x=0", "ball.y=-25", "ball.vx=5", "speed.max=20"});
}

/// The cost of a frame among 100,000 segments, over that among 100.
void manySegments(benchmark::State& state, const std::string& model) {
    const SharedScene few = amongSegments(100, model);
    const SharedScene many = amongSegments(100'000, model);
    std::vector<double> ratios;
    while (state.KeepRunning()) {
        const double seconds = runModel(many, kFrames).seconds;
        state.SetIterationTime(seconds / kFrames);
        ratios.push_back(seconds / runModel(few, kFrames).seconds);
    }
    state.counters["times_few"] = medianOf(ratios);
}

const bool kRegistered = [] {
    for (const std::string name : {"exact/valley", "exact/ripples", "exact/dive", "exact/friction",
                                   "exact/bounce", "paths/ceiling", "paths/crossing", "paths/dome",
                                   "paths/gap", "paths/loop", "paths/overhang"}) {
        const auto enter = [&](const std::string& contender, const std::string& model,
                               MakePeer peer) {
            benchmark::RegisterBenchmark(
                std::string("frame/")
                    .append(name.substr(name.find('/') + 1))
                    .append("/")
                    .append(contender)
                    .c_str(),
                [=](benchmark::State& state) {
                    const std::string stem = sourcePath("tests/data/" + name);
                    race(state, stem, sceneOf(stem + ".json", {"model=" + model}), peer);
                })
                ->UseManualTime()
                ->Iterations(101);
        };
        enter("baseline", "exact", box2dPeer);
        enter("chipmunk", "exact", chipmunkPeer);
        for (const char* model : {"chord", "glide", "exact", "box2d"}) enter(model, model, nullptr);
    }
    for (const std::string model : {"chord", "glide", "exact", "box2d"})
        benchmark::RegisterBenchmark(("segments/" + model).c_str(), manySegments, model)
            ->UseManualTime()
            ->Iterations(101);
    return true;
}();

}  // namespace
}  // namespace hillhop::test
