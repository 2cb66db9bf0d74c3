#include <benchmark/benchmark.h>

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

}  // namespace
}  // namespace hillhop::test
