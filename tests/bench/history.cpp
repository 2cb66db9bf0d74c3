#include <QPainter>
#include <chrono>

#include <benchmark/benchmark.h>
#include <malloc.h>

#include "core/analysis/overview_scan.hpp"
#include "core/base/random.hpp"
#include "core/sim/timeline/ghost.hpp"
#include "tests/support/scenes.hpp"
#include "widgets/render/charts/plot.hpp"
#include "widgets/render/figure.hpp"
#include "widgets/render/scene_figure.hpp"

namespace hillhop::test {
namespace {

double megabytesInUse() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

/// All that the window keeps of a long run: bookmarks for seeking, and the scan with its own.
struct History {
    History(const Lanes& lanes, FrameIndex frames) : scan(lanes) {
        retarget(runs, lanes);
        for (Run& run : runs) benchmark::DoNotOptimize(run.at(frames));
        scan.setGoal({frames, 0, frames});
        while (scan.advance()) {
        }
    }

    std::vector<Run> runs;
    OverviewScan scan;
};

/// A seek to a random frame, with its trail and its path ahead.
void seek(benchmark::State& state, const char* model) {
    const FrameIndex frames = state.range(0);
    const double before = megabytesInUse();
    History history({sceneOf("hills", {std::string("model=") + model})}, frames);
    state.counters["history_MB"] = megabytesInUse() - before;
    const RandomTable places(1, 0);
    std::chrono::duration<double, std::milli> slowest{};
    for (std::int64_t count = 0; state.KeepRunning(); ++count) {
        const auto start = std::chrono::steady_clock::now();
        benchmark::DoNotOptimize(
            capture(history.runs.front(),
                    static_cast<FrameIndex>(places[count] * static_cast<double>(frames))));
        slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
    }
    state.counters["slowest_ms"] = slowest.count();
}

void longRuns(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1'000'000)->Arg(10'000'000)->Iterations(300)->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(seek, chord, "chord")->Apply(longRuns);
BENCHMARK_CAPTURE(seek, exact, "exact")->Apply(longRuns);

/// The scene with three ghosts and three plots of the whole run, on 1920×1080. As in the window,
/// the plots are drawn once and then copied under the cursor; `replot_ms` is what drawing them
/// costs.
void paintComparison(benchmark::State& state) {
    constexpr FrameIndex kFrames = 1'000'000;
    const SharedScene scene = sceneOf("hills");
    const std::vector<Ghost> ghosts{ghostOf("classic"), ghostOf("exact"), ghostOf("box2d")};
    const double before = megabytesInUse();
    History history(lanesOf(scene, ghosts), kFrames);
    state.counters["history_MB"] = megabytesInUse() - before;

    constexpr int kReplots = 20;
    QImage drawn(1920, 200, QImage::Format_RGB32);
    std::vector<Plot> plots;
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < kReplots; ++i) {
        drawn.fill(Theme().paper());

        plots = layOutPlots({&scene->kind(), &history.scan.overview(), {0, kFrames}},
                            PlotChoice::usualFor(scene->kind()).columns, drawn.rect());
        rasterise(drawn, [&](QPainter& painter) {
            painter.setRenderHint(QPainter::Antialiasing);
            for (const Plot& plot : plots) plot.paint(painter, Theme());
        });
    }
    state.counters["replot_ms"] =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
            .count() /
        kReplots;

    QImage screen(1920, 1080, QImage::Format_RGB32);
    QImage buffer(1920, 880, QImage::Format_RGB32);
    for (FrameIndex count = 0; state.KeepRunning(); ++count) {
        // Early frames, where the ghosts are still in the picture.
        const FrameIndex frame = 20 + count % 30;
        Shot shot{.moment = capture(history.runs[0], frame),
                  .view = {.overlays = OverlaySet(scene->kind().overlays)}};
        for (std::size_t i = 0; i < ghosts.size(); ++i)
            shot.ghosts.push_back(
                {captureGhost(history.runs[i + 1], frame), labelOf(ghosts[i], *scene)});
        const Figure figure = sceneFigure(shot, followingView(shot, buffer.rect()));
        rasterise(buffer, [&](QPainter& painter) { figure.paint(painter); });
        QPainter painter(&screen);
        painter.drawImage(0, 0, buffer);
        painter.translate(0, 880);
        painter.drawImage(0, 0, drawn);
        for (const Plot& plot : plots) plot.paintCursor(painter, frame, shot.theme.ink());
    }
}
BENCHMARK(paintComparison)->UseRealTime()->Iterations(100)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hillhop::test
