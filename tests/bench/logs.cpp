#include <chrono>
#include <cmath>

#include <benchmark/benchmark.h>

#include "core/base/numbers.hpp"
#include "core/base/random.hpp"
#include "core/io/tables/log_table.hpp"
#include "core/sim/timeline/moment.hpp"
#include "tests/support/scenes.hpp"

namespace hillhop::test {
namespace {

/// A ball that hops to and fro over the hills, at uneven times and with no velocities.
std::string hoppingLog(std::int64_t rows) {
    const RandomTable delays(2, 0);
    std::string text = "t,x,y\n";
    for (std::int64_t row = 0; row < rows; ++row) {
        const double time = 0.03 * (static_cast<double>(row) + 0.4 * delays[row]);
        text += formatFixed(time, 5) + ',' + formatFixed(2000 * std::sin(time / 7), 3) + ',' +
                formatFixed(325 - 150 * std::abs(std::sin(2 * time)), 3) + '\n';
    }
    return text;
}

/// From the text to a run that has its bookmarks up to the last frame.
Run openedLog(std::string_view text) {
    Scene scene = *sceneOf("hills");
    playLog(scene, parseLogTable(text).log);
    scene.validate();
    Run run(share(std::move(scene)));
    benchmark::DoNotOptimize(run.at(run.scene()->lastFrame()));
    return run;
}

void openLog(benchmark::State& state) {
    const std::string text = hoppingLog(state.range(0));
    while (state.KeepRunning()) benchmark::DoNotOptimize(openedLog(text));
    state.SetItemsProcessed(state.iterations() * state.range(0));
}
BENCHMARK(openLog)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);

/// A seek to a random frame, with its trail, its path ahead, its columns and its events.
void seekInLog(benchmark::State& state) {
    Run run = openedLog(hoppingLog(state.range(0)));
    const auto last = static_cast<double>(run.scene()->lastFrame());
    const RandomTable places(1, 0);
    std::chrono::duration<double, std::milli> slowest{};
    for (std::int64_t count = 0; state.KeepRunning(); ++count) {
        const auto start = std::chrono::steady_clock::now();
        benchmark::DoNotOptimize(
            capture(run, static_cast<FrameIndex>(places[count] * last))->playhead.report());
        slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
    }
    state.counters["slowest_ms"] = slowest.count();
}
BENCHMARK(seekInLog)->Arg(1'000'000)->Iterations(300)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hillhop::test
