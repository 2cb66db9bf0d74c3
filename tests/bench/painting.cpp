#include <QPainter>

#include <benchmark/benchmark.h>

#include "core/io/scenes/scene_source.hpp"
#include "tests/support/scenes.hpp"
#include "widgets/render/figure.hpp"
#include "widgets/render/scene_figure.hpp"

namespace hillhop::test {
namespace {

const QRect kFullHd(0, 0, 1920, 1080);

/// The peer: what it costs merely to touch every pixel.
void paintBareFill(benchmark::State& state) {
    QImage screen(kFullHd.size(), QImage::Format_RGB32);
    while (state.KeepRunning()) QPainter(&screen).fillRect(kFullHd, QColor(1, 2, 3));
}
BENCHMARK(paintBareFill)->Unit(benchmark::kMillisecond);

/// All that the canvas does for a new frame, with every overlay on, over frames 10 to 109.
void paintScene(benchmark::State& state, const char* name, const char* model) {
    const ViewState view{.overlays = OverlaySet(sceneOf(name)->kind().overlays),
                         .isPlayView = openScene(name).view.isPlayView};
    Run run(lanesToDraw(sceneOf(name, {std::string("model=") + model}), view).front());
    QImage screen(kFullHd.size(), QImage::Format_RGB32);
    QImage buffer = screen.copy();
    for (FrameIndex count = 0; state.KeepRunning(); ++count) {
        const Shot shot{.moment = capture(run, 10 + count % 100), .view = view};
        const Figure figure = sceneFigure(shot, followingView(shot, kFullHd));
        rasterise(buffer, [&](QPainter& painter) { figure.paint(painter); });
        QPainter(&screen).drawImage(0, 0, buffer);
    }
}
BENCHMARK_CAPTURE(paintScene, chord, "hills", "chord")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(paintScene, jump, "jump", "classic")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(paintScene, wings, "wings", "glide")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(paintScene, rigid, "jump", "rigid")->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hillhop::test
