#include "widgets/export/exporter.hpp"

#include "core/base/errors.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "widgets/export/formats.hpp"
#include "widgets/export/gif_writer.hpp"
#include "widgets/export/page.hpp"
#include "widgets/render/charts/sweep_map.hpp"

namespace hillhop {
namespace {

using Visit = std::function<void(FrameIndex)>;
/// Visits each frame of an animation, and throws Cancelled if the export is given up.
using FrameLoop = std::function<void(const Visit&)>;

void writeGif(FigureRenderer& renderer, const std::filesystem::path& path,
              const FrameLoop& forEachFrame) {
    const FigureOptions& options = renderer.options();
    const auto imageAt = [&](FrameIndex frame) {
        return renderer.figureAt(frame)
            .toImage(options.size)
            .convertToFormat(QImage::Format_ARGB32);
    };
    const auto [first, last] = options.frames.value();
    std::vector<QImage> samples;
    const FrameIndex count = options.size.width() < 4096 ? 5 : 2;
    samples.reserve(static_cast<std::size_t>(count));
    for (FrameIndex i = 0; i < count; ++i)
        samples.push_back(imageAt(first + (last - first) * i / (count - 1)));
    GifWriter gif(path, std::exchange(samples, {}), options.look == Look::Transparent);
    forEachFrame([&](FrameIndex frame) { gif.add(imageAt(frame), renderer.millisAt(frame)); });
    gif.finish();
}

/// Writes numbered pictures. They gather in a hidden folder, and move into place only when all are
/// whole.
void writeNumbered(FigureRenderer& renderer, ViewedScene viewed, const std::filesystem::path& path,
                   const FrameLoop& forEachFrame) {
    const ScratchFolder waiting(path);
    const auto [first, last] = renderer.options().frames.value();
    const auto digits = static_cast<int>(std::max<qsizetype>(4, QString::number(last).size()));
    const auto nameOf = [&](FrameIndex frame) {
        return path.stem().string() +
               QString("-%1.png").arg(frame, digits, 10, QChar('0')).toStdString();
    };
    forEachFrame([&](FrameIndex frame) {
        viewed.view.frame = frame;
        saveFile(waiting.path() / nameOf(frame),
                 encodePng(renderer.figureAt(frame).toImage(renderer.options().size),
                           formatViewedScene(viewed)));
    });
    for (FrameIndex frame = first; frame <= last; ++frame) {
        std::error_code error;
        std::filesystem::rename(waiting.path() / nameOf(frame), path.parent_path() / nameOf(frame),
                                error);
        if (error) throw WriteError(path.string(), Text::verbatim(error.message()));
    }
}

}  // namespace

void exportFigure(const ViewedScene& viewed, const FigureOptions& options, FileFormat format,
                  const std::filesystem::path& path, const Progress& progress) {
    const LanguageScope language(options.language);
    double share = 0;
    FigureRenderer renderer(viewed, options,
                            [&](FrameIndex /*reached*/) { return progress(share); });
    const auto reach = [&](FrameIndex frame) {
        const auto [first, last] = renderer.options().frames.value();
        share = static_cast<double>(frame - first) / static_cast<double>(last - first + 1);
        if (!progress(share)) throw Cancelled();
    };
    const auto forEachFrame = [&](const Visit& visit) {
        const auto [first, last] = renderer.options().frames.value();
        for (FrameIndex frame = first; frame <= last; ++frame) {
            reach(frame);
            visit(frame);
        }
    };
    const auto note = [&] { return formatViewedScene(renderer.viewedStill()); };
    switch (format) {
        case FileFormat::Png:
            saveFile(path, encodePng(renderer.still().toImage(options.size), note()));
            break;
        case FileFormat::Svg:
            saveFile(path, encodeSvg(renderer.still(), options.size, note()));
            break;
        case FileFormat::Pdf: saveFile(path, encodePdf(renderer.still(), options.size)); break;
        case FileFormat::Gif: writeGif(renderer, path, forEachFrame); break;
        case FileFormat::Html: saveFile(path, encodePage(renderer, reach)); break;
        case FileFormat::NumberedPngs: writeNumbered(renderer, viewed, path, forEachFrame); break;
    }
}

void exportMap(const SweepMap& map, const std::filesystem::path& path) {
    constexpr QSize kSize(720, 560);
    saveFile(path, encodePng(map.figure(kSize, Theme()).toImage(2 * kSize),
                             formatViewedScene(
                                 ViewedScene(std::make_shared<const Scene>(map.sweep().base())))));
}

}  // namespace hillhop
