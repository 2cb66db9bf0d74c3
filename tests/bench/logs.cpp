#include <chrono>
#include <cmath>
#include <fstream>

#include <benchmark/benchmark.h>

#include "core/analysis/check/loss_scan.hpp"
#include "core/analysis/report.hpp"
#include "core/base/numbers.hpp"
#include "core/base/random.hpp"
#include "core/io/logs/growing_log.hpp"
#include "core/io/logs/log_import.hpp"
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

/// All that `check` does: from the text to the values, the faults and the losses.
void checkLog(benchmark::State& state) {
    const SharedScene truth = sceneOf("hills", {"model=exact", "material.restitution=0.9",
                                                "terrain.slope=0.05", "air.damping=0.005"});
    std::string text = "t,x,y\n";
    for (Playhead playhead(truth); playhead.frame() < state.range(0); playhead.advance()) {
        const Vec2 centre = playhead.model().pose().at;
        text += formatFixed(0.03 * static_cast<double>(playhead.frame()), 3) + ',' +
                formatFixed(centre.x, 3) + ',' + formatFixed(centre.y, 3) + '\n';
    }
    while (state.KeepRunning()) {
        Scene scene = *sceneOf("hills", {"terrain.slope=0.05"});
        LogImport({}, parseLogTable(text), scene, {}).applyTo(scene);
        const SharedScene log = share(std::move(scene));
        forEachFault(log, kLastFrame - kEventDelay,
                     [](const Event& fault) { benchmark::DoNotOptimize(fault.time); });
        benchmark::DoNotOptimize(LossScan().lossesOf(log, log->lastFrame()));
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}
BENCHMARK(checkLog)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);

/// Sixty more rows in a file of this many: reading them, and their losses.
void growLog(benchmark::State& state) {
    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / "hillhop-growing.csv";
    std::ofstream file(path);
    std::int64_t rows = 0;
    const auto write = [&](std::int64_t count) {
        for (const std::int64_t end = rows + count; rows < end; ++rows)
            file << rows << ',' << 5 * rows << ','
                 << formatFixed(325 - 150 * std::abs(std::sin(0.06 * static_cast<double>(rows))), 3)
                 << '\n';
        file.flush();
    };
    file << "frame,x,y\n";
    write(state.range(0));
    GrowingLog growing(path, {});
    Scene scene = *sceneOf("hills");
    playLog(scene, growing.readAll().log);
    LossScan scan;
    scan.lossesOf(share(scene), scene.lastFrame());
    while (state.KeepRunning()) {
        write(60);
        scene.setLog(growing.readNew().value());
        benchmark::DoNotOptimize(scan.lossesOf(share(scene), scene.lastFrame()));
    }
    std::filesystem::remove(path);
}
BENCHMARK(growLog)->Arg(10'000)->Arg(100'000)->Arg(1'000'000)->Iterations(50)->Unit(
    benchmark::kMillisecond);

}  // namespace
}  // namespace hillhop::test
