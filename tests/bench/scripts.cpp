#include <benchmark/benchmark.h>

#include "core/base/shipped_files.hpp"
#include "core/sim/timeline/playhead.hpp"
#include "tests/bench/peers.hpp"
#include "tests/support/scenes.hpp"

namespace hillhop::test {
namespace {

/// A step of a shipped script on the default scene, counted in steps of the baseline. Each round
/// runs one after the other, and the result is the median ratio.
void scriptedStep(benchmark::State& state) {
    const std::string key(shippedScripts()[static_cast<std::size_t>(state.range(0))].key);
    const SharedScene scene = sceneOf("hills", {"script_source=" + key, "model=script"});
    const double gravity = scene->start().number(scene->schema().address("gravity.normal"));
    std::vector<double> ratios;
    while (state.KeepRunning()) {
        Playhead playhead(scene);
        const std::unique_ptr<Peer> baseline = box2dPeer(*scene);
        const double seconds = timeOfSteps([&] { playhead.advance(); });
        if (playhead.model().failure()) state.SkipWithError("the script has stopped");
        state.SetIterationTime(seconds / 200);
        ratios.push_back(seconds / timeOfSteps([&] { baseline->step(gravity); }));
    }
    state.counters["baseline_steps"] = medianOf(ratios);
    state.SetLabel(key);
}
BENCHMARK(scriptedStep)
    ->DenseRange(0, static_cast<int>(shippedScripts().size()) - 1)
    ->Iterations(101)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace hillhop::test
