#include <chrono>

#include <benchmark/benchmark.h>

#include "core/analysis/pilot.hpp"
#include "core/scenes/hills/world.hpp"
#include "core/timeline/playhead.hpp"
#include "tests/bench/peers.hpp"
#include "tests/support/scenes.hpp"

// Every model and peer on the reference scenes, over their 200 frames. Each round runs the
// contender and the baseline one after the other, so that their ratio survives a noisy machine.
namespace hillhop::test {
namespace {

constexpr FrameIndex kFrames = 200;

using Clock = std::chrono::steady_clock;
using MakePeer = std::unique_ptr<Peer> (*)(const Scene&);

struct Lap {
    double seconds = 0;
    std::array<Vec2, kFrames + 1> path{};
};

template <class Step>
Lap timed(const Step& step) {
    Lap lap;
    const auto start = Clock::now();
    for (std::size_t frame = 1; frame <= kFrames; ++frame) lap.path[frame] = step(frame - 1);
    lap.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    return lap;
}

Lap runModel(const SharedScene& scene) {
    Playhead playhead(scene);
    return timed([&](std::size_t /*step*/) {
        playhead.advance();
        return playhead.model().pose().at;
    });
}

Lap runPeer(const SharedScene& scene, MakePeer make) {
    const std::unique_ptr<Peer> peer = make(*scene);
    const hills::GravitySettings gravity = hills::World(scene->start()).gravity;
    return timed([&](std::size_t step) {
        peer->step(gravity.when(scene->isHeld(static_cast<FrameIndex>(step))));
        return peer->centre();
    });
}

void race(benchmark::State& state, const std::string& stem, const SharedScene& scene,
          MakePeer peer) {
    std::vector<double> ratios;
    Lap lap;
    while (state.KeepRunning()) {
        lap = peer != nullptr ? runPeer(scene, peer) : runModel(scene);
        state.SetIterationTime(lap.seconds / kFrames);
        ratios.push_back(runPeer(scene, box2dPeer).seconds / lap.seconds);
    }
    std::ranges::sort(ratios);
    state.counters["times_baseline"] = ratios[ratios.size() / 2];
    if (scene->model()->key == "chord" || scene->model()->key == "glide") return;

    const std::vector<CsvRow> reference = readCsv(stem + ".csv");
    double worst = 0;
    for (std::size_t i = 1; i <= kFrames; ++i) {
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
            baseline = std::min(baseline, runPeer(sceneOf("hills"), box2dPeer).seconds / kFrames);
        state.counters["baseline_steps"] = seconds / baseline;
    }
}
BENCHMARK(skillOfWings)->Iterations(1)->Unit(benchmark::kMillisecond);

const bool kRegistered = [] {
    for (const std::string name : {"valley", "ripples", "dive", "friction", "bounce"}) {
        const auto enter = [&](const std::string& contender, const std::string& model,
                               MakePeer peer) {
            benchmark::RegisterBenchmark(
                std::string("frame/").append(name).append("/").append(contender).c_str(),
                [=](benchmark::State& state) {
                    const std::string stem = sourcePath("tests/data/exact/" + name);
                    race(state, stem, sceneOf(stem + ".json", {"model=" + model}), peer);
                })
                ->UseManualTime()
                ->Iterations(101);
        };
        enter("baseline", "exact", box2dPeer);
        enter("chipmunk", "exact", chipmunkPeer);
        for (const char* model : {"chord", "glide", "exact", "box2d"}) enter(model, model, nullptr);
    }
    return true;
}();

}  // namespace
}  // namespace hillhop::test
