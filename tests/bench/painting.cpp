#include <QCoreApplication>
#include <QElapsedTimer>
#include <QPainter>

#include <benchmark/benchmark.h>

#include "core/io/scenes/presets.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "tests/support/scenes.hpp"
#include "widgets/canvas/canvas.hpp"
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
class FramePainter {
public:
    FramePainter(const char* name, const char* model)
        : view_{.overlays = OverlaySet(sceneOf(name)->kind().overlays),
                .isPlayView = openScene(name).view.isPlayView},
          run_(lanesToDraw(sceneOf(name, {std::string("model=") + model}), view_).front()) {}

    void paintNext() {
        const Shot shot{.moment = capture(run_, 10 + count_++ % 100), .view = view_};
        const Figure figure = sceneFigure(shot, followingView(shot, kFullHd));
        rasterise(buffer_, [&](QPainter& painter) { figure.paint(painter); });
        QPainter(&screen_).drawImage(0, 0, buffer_);
    }

private:
    ViewState view_;
    Run run_;
    QImage screen_{kFullHd.size(), QImage::Format_RGB32};
    QImage buffer_{kFullHd.size(), QImage::Format_RGB32};
    FrameIndex count_ = 0;
};

void paintScene(benchmark::State& state, const char* name, const char* model) {
    FramePainter painter(name, model);
    while (state.KeepRunning()) painter.paintNext();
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

/// From a change of the radius to the painted frame 1,000, in a real session and canvas. The change
/// applies from the start, so that the whole run is played again.
void sliderToPaint(benchmark::State& state, const Preset& preset) {
    Session session(preset.scene());
    Canvas canvas(session);
    canvas.setGeometry(kFullHd);
    canvas.show();
    QCoreApplication::processEvents();
    session.openPreset(preset);
    session.setChangesApply(Timing::FromStart);
    session.player().pauseAt({1000});
    const auto showFrame = [&] {
        while (session.loader().isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        canvas.repaint();
    };
    const Address radius =
        session.scene().schema().address(session.kind().ground ? "ball.radius" : "piece.radius");
    double value = session.values().number(radius);
    FramePainter peer("hills", "chord");
    std::vector<double> ratios;
    while (state.KeepRunning()) {
        showFrame();
        while (session.overviewBuilder().isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QElapsedTimer timer;
        timer.start();
        for (int i = 0; i < 4; ++i) peer.paintNext();
        const double paint = 1e-9 * static_cast<double>(timer.nsecsElapsed()) / 4;
        timer.start();
        session.setValue(radius, value *= 0.999);
        showFrame();
        const double seconds = 1e-9 * static_cast<double>(timer.nsecsElapsed());
        state.SetIterationTime(seconds);
        ratios.push_back(seconds / paint);
    }
    std::ranges::sort(ratios);
    state.counters["paints"] = ratios[ratios.size() / 2];
}

const bool kSlidersRegistered = [] {
    for (const Preset& preset : presets()) {
        benchmark::RegisterBenchmark(("sliderToPaint/" + std::string(preset.key)).c_str(),
                                     sliderToPaint, preset)
            ->UseManualTime()
            ->Iterations(15)
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

}  // namespace
}  // namespace hillhop::test
