#include <chrono>

#include <benchmark/benchmark.h>

#include "core/analysis/sweep.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/io/scenes/settings.hpp"
#include "core/io/tables/terrain_table.hpp"
#include "tests/support/scenes.hpp"

namespace hillhop::test {
namespace {

double secondsFor(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Reports the median over the rounds of `slow`'s time over `quick`'s.
void compare(benchmark::State& state, const char* name, const std::function<void()>& slow,
             const std::function<void()>& quick) {
    std::vector<double> ratios;
    while (state.KeepRunning()) ratios.push_back(secondsFor(slow) / secondsFor(quick));
    std::ranges::sort(ratios);
    state.counters[name] = ratios[ratios.size() / 2];
}

void sweepOnTwoCores(benchmark::State& state) {
    const SharedScene scene = sceneOf("hills");
    const Sweep sweep(
        scene,
        {parseSweepAxis(*scene, "ball.vx=2:50:49"), parseSweepAxis(*scene, "ball.radius=10:40:31")},
        {300});
    const auto on = [&](int jobs) {
        return [&sweep, jobs] {
            computeInOrder(
                sweep.size(), jobs,
                [&](RunIndex index, const std::stop_token& stop) {
                    return sweep.summaryAt(index, stop);
                },
                [](RunIndex /*index*/, const Cells& /*summary*/) { return true; });
        };
    };
    compare(state, "times_one_core", on(1), on(2));
}
BENCHMARK(sweepOnTwoCores)->Iterations(5)->Unit(benchmark::kMillisecond);

/// A scene with this many points, holds and edits.
std::string sceneText(int size) {
    Scene scene = *sceneOf("hills", {"terrain.kind=points"});
    std::vector<double> cells;
    std::vector<Hold> holds;
    std::vector<Edit> edits;
    for (FrameIndex i = 0; i < size; ++i) {
        cells.insert(cells.end(), {static_cast<double>(i), 400});
        holds.push_back({2 * i, 2 * i + 1});
        edits.push_back(
            {i + 1, scene.schema().address("gravity.dive"), static_cast<double>(i % 3)});
    }
    scene.replaceRows(scene.schema().address("terrain.points").param, Rows(2, cells));
    scene.setHolds(holds);
    scene.setEdits(edits);
    return formatScene(scene);
}

void tenTimesTheScene(benchmark::State& state) {
    const auto reading = [](int size) {
        return [text = sceneText(size)] { benchmark::DoNotOptimize(parseScene(text)); };
    };
    compare(state, "times_the_cost", reading(20'000), reading(2'000));
}
BENCHMARK(tenTimesTheScene)->Iterations(5)->Unit(benchmark::kMillisecond);

void tenTimesTheTable(benchmark::State& state) {
    const auto reading = [](int size) {
        std::string text;
        for (int i = 0; i < size; ++i) text += std::to_string(i) + ",400.25\n";
        return [text] { benchmark::DoNotOptimize(parseTerrainTable(text)); };
    };
    compare(state, "times_the_cost", reading(1'000'000), reading(100'000));
}
BENCHMARK(tenTimesTheTable)->Iterations(5)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hillhop::test
