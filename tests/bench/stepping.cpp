#include <benchmark/benchmark.h>

#include "core/params/point_list.hpp"
#include "core/timeline/run.hpp"
#include "tests/support/scenes.hpp"

namespace hillhop::test {
namespace {

constexpr FrameIndex kBatch = 2000;

/// Steps `kBatch` frames on from `first`, again and again. The time is that of one frame.
void stepFrom(benchmark::State& state, const SharedScene& scene, FrameIndex first) {
    Run run(scene);
    benchmark::DoNotOptimize(run.at(first));
    while (state.KeepRunningBatch(kBatch)) {
        state.PauseTiming();
        Playhead playhead = run.at(first);
        state.ResumeTiming();
        playhead.advanceTo(first + kBatch);
        benchmark::DoNotOptimize(playhead.model().pose());
    }
}

/// The speed is pinned, so that early and late frames do the same work.
void chordAtFrame(benchmark::State& state) {
    stepFrom(state, sceneOf("hills", {"speed.min=10", "speed.max=10"}), state.range(0));
}
BENCHMARK(chordAtFrame)->Arg(10)->Arg(10'000'000)->Iterations(1'000'000);

/// The same gentle hills, sampled every 20 px, with the ball in the middle of them.
Scene hillsOfPoints(std::int64_t count, const char* model) {
    std::vector<Vec2> points;
    for (std::int64_t i = -count / 2; i < count / 2; ++i) {
        const double x = 20.0 * static_cast<double>(i);
        points.emplace_back(x, 400 + 40 * std::cos(x / 90));
    }
    Scene scene = *sceneOf("hills", {std::string("model=") + model, "terrain.kind=points",
                                     "terrain.smooth=true", "speed.max=4"});
    scene.replaceRows(scene.schema().address("terrain.points").param, rowsOf(points));
    return scene;
}

void frameOnPoints(benchmark::State& state, const char* model) {
    stepFrom(state, share(hillsOfPoints(state.range(0), model)), 0);
}

/// What each move of a slider does: it checks the changed scene, and starts its run.
void changeOnPoints(benchmark::State& state) {
    Scene scene = hillsOfPoints(state.range(0), "chord");
    Run run(share(scene));
    for (int moves = 0; state.KeepRunning(); ++moves) {
        scene.change(scene.schema().address("ball.radius"), 10 + moves % 20);
        scene.validate();
        run.setSource(share(scene));
    }
}
BENCHMARK(changeOnPoints)->Arg(1000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);

void shortAndLong(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1000)->Arg(1'000'000)->Iterations(20 * kBatch);
}
BENCHMARK_CAPTURE(frameOnPoints, classic, "classic")->Apply(shortAndLong);
BENCHMARK_CAPTURE(frameOnPoints, chord, "chord")->Apply(shortAndLong);
BENCHMARK_CAPTURE(frameOnPoints, exact, "exact")->Apply(shortAndLong);
BENCHMARK_CAPTURE(frameOnPoints, box2d, "box2d")->Apply(shortAndLong);

}  // namespace
}  // namespace hillhop::test
