#include <chrono>

#include <benchmark/benchmark.h>

#include "core/ground/editing/knob_edits.hpp"
#include "core/params/point_list.hpp"
#include "core/sim/timeline/run.hpp"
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

/// The first 200 frames of a reference scene in `exact`, in air and without. The counter compares
/// their times.
void frameInAir(benchmark::State& state, const std::string& name) {
    const auto secondsWith = [&](const std::vector<std::string>& air) {
        const SharedScene scene = sceneOf(sourcePath("tests/data/exact/" + name + ".json"), air);
        double least = kInfinity;
        for (int round = 0; round < 200; ++round) {
            Playhead playhead(scene);
            const auto start = std::chrono::steady_clock::now();
            playhead.advanceTo(200);
            least = std::min(
                least,
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
        return least;
    };
    // The air is thin, so that both runs have about as many flights.
    while (state.KeepRunning())
        state.counters["times_vacuum"] =
            secondsWith({"air.damping=0.0005", "air.drag=0.00002"}) / secondsWith({});
}
BENCHMARK_CAPTURE(frameInAir, valley, "valley")->Iterations(1);
BENCHMARK_CAPTURE(frameInAir, ripples, "ripples")->Iterations(1);
BENCHMARK_CAPTURE(frameInAir, dive, "dive")->Iterations(1);
BENCHMARK_CAPTURE(frameInAir, friction, "friction")->Iterations(1);
BENCHMARK_CAPTURE(frameInAir, bounce, "bounce")->Iterations(1);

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

/// What the window does with each move of a drag: it checks the changed scene, compares it with the
/// one before and the saved one, and takes the first step of its run.
void dragOn(benchmark::State& state, const Scene& saved,
            const std::function<void(Scene&, Vec2 offset)>& move) {
    Run run(share(saved));
    int moves = 0;
    const auto moveOnce = [&] {
        Scene scene = *run.scene();
        move(scene, rotated({3, 0}, ++moves));
        scene.validate();
        benchmark::DoNotOptimize(scene != *run.scene() && scene != saved);
        run.setSource(share(std::move(scene)));
        benchmark::DoNotOptimize(run.at(1));
    };
    moveOnce();
    while (state.KeepRunning()) moveOnce();
}

void dragPoint(benchmark::State& state) {
    const Scene scene = hillsOfPoints(state.range(0), "chord");
    const ParamId list = scene.schema().address("terrain.points").param;
    const Rows& points = scene.start().rows(list);
    const std::size_t row = points.size() / 2;
    dragOn(state, scene, [&](Scene& moved, Vec2 offset) {
        moved.change({list, ListCell{row, 0}}, points[row][0] + offset.x);
        moved.change({list, ListCell{row, 1}}, points[row][1] + offset.y);
    });
}
BENCHMARK(dragPoint)->Arg(1000)->Arg(10'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);

/// The arguments are the numbers of curves, and of the rails that they make up.
void dragNode(benchmark::State& state) {
    const std::int64_t across = state.range(0) / state.range(1);
    std::string path;
    for (std::int64_t rail = 0; rail < state.range(1); ++rail) {
        path += rail == 0 ? "M 0 400" : "m 10 0";
        for (std::int64_t i = 0; i < across / 2; ++i) path += "c 30 0 30 20 60 20 s 30 -20 60 -20";
    }
    Scene scene = *sceneOf("hills", {"terrain.kind=paths"});
    const ParamId list = scene.schema().address("terrain.paths").param;
    scene.replacePaths(list, Paths::parse({path}));

    const editing::Drawing drawing(scene.start().paths(list));
    editing::Knob node{drawing.routes().size() / 2, static_cast<std::size_t>(across / 2)};
    node.at = drawing.routes()[node.route].node(node.node);
    dragOn(state, scene, [&](Scene& moved, Vec2 offset) {
        moved.replacePaths(list, drawing.revised(dragged(drawing, node, offset, 5)));
    });
}
BENCHMARK(dragNode)
    ->Args({100, 1})
    ->Args({3000, 1})
    ->Args({3000, 300})
    ->Unit(benchmark::kMillisecond);

void shortAndLong(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1000)->Arg(1'000'000)->Iterations(20 * kBatch);
}
BENCHMARK_CAPTURE(frameOnPoints, classic, "classic")->Apply(shortAndLong);
BENCHMARK_CAPTURE(frameOnPoints, chord, "chord")->Apply(shortAndLong);
BENCHMARK_CAPTURE(frameOnPoints, exact, "exact")->Apply(shortAndLong);
BENCHMARK_CAPTURE(frameOnPoints, box2d, "box2d")->Apply(shortAndLong);

}  // namespace
}  // namespace hillhop::test
