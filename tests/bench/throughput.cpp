#include <chrono>

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <malloc.h>

#include "core/analysis/sweep.hpp"
#include "core/io/levels/level_file.hpp"
#include "core/io/levels/taken_level.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_writer.hpp"
#include "core/io/scenes/settings.hpp"
#include "core/io/tables/terrain_table.hpp"
#include "tests/support/scenes.hpp"

namespace hillhop::test {
namespace {

double secondsFor(const std::function<void()>& work) {
    // From a cold heap, as in a command. Otherwise only the larger job pays for its pages.
    malloc_trim(0);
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
                [&](RunIndex index, const StopToken& stop) { return sweep.summaryAt(index, stop); },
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

std::string drawingOf(int shapes) {
    std::string text = "<svg><style>.rock { fill: grey }</style>";
    for (int i = 0; i < shapes; ++i)
        text += fmt::format("<rect class='rock' x='{}' width='20' height='9'/>", 30 * i);
    return text + "</svg>";
}

std::string mapOf(int slopes) {
    std::string text = fmt::format(
        "<map tilewidth='32' tileheight='32'><tileset firstgid='1' tilewidth='32' tileheight='32'>"
        "<tile id='1'><objectgroup><object><polygon points='0,32 32,0 32,32'/></object>"
        "</objectgroup></tile></tileset><layer name='Ground' width='{}' height='2'>"
        "<data encoding='csv'>2",
        slopes);
    for (int i = 1; i < 2 * slopes; ++i) text += i < slopes ? ",2" : ",1";
    return text + "</data></layer></map>";
}

std::string godotSceneOf(int bodies) {
    std::string text = "[gd_scene format=3]\n[node name=\"Level\" type=\"Node2D\"]\n";
    for (int i = 0; i < bodies; ++i) {
        text += fmt::format(
            "[node name=\"Rock{0}\" type=\"StaticBody2D\" parent=\".\"]\n"
            "position = Vector2({0}0, 0)\n"
            "[node name=\"Shape\" type=\"CollisionPolygon2D\" parent=\"Rock{0}\"]\n"
            "polygon = PackedVector2Array(0, 0, 9, 0, 9, 9)\n",
            i);
    }
    return text;
}

void tenTimesTheLevel(benchmark::State& state, std::string (*levelOf)(int)) {
    const auto reading = [&](int size) {
        return [text = levelOf(size)] {
            benchmark::DoNotOptimize(takeLevel(levels::parseLevel(text)));
        };
    };
    compare(state, "times_the_cost", reading(40'000), reading(4'000));
}
BENCHMARK_CAPTURE(tenTimesTheLevel, svg, drawingOf)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tenTimesTheLevel, tmx, mapOf)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tenTimesTheLevel, tscn, godotSceneOf)
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hillhop::test
