#include "widgets/export/exporter.hpp"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include "core/io/picture_note.hpp"
#include "core/io/run_tables.hpp"
#include "core/text/errors.hpp"
#include "widgets/export/formats.hpp"
#include "widgets/export/gif_writer.hpp"
#include "widgets/render/sweep_map.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

using Visit = std::function<void(FrameIndex)>;

void writeGif(FigureRenderer& renderer, const FigureOptions& options, const QString& path,
              const std::function<void(const Visit&)>& forEachFrame) {
    const auto imageAt = [&](FrameIndex frame) {
        return renderer.figureAt(frame)
            .toImage(options.size)
            .convertToFormat(QImage::Format_ARGB32);
    };
    const auto [first, last] = options.frames.value();
    std::vector<QImage> samples;
    const FrameIndex count = options.size.width() < 4096 ? 5 : 2;
    for (FrameIndex i = 0; i < count; ++i)
        samples.push_back(imageAt(first + (last - first) * i / (count - 1)));
    GifWriter gif(path, std::exchange(samples, {}), options.look == Look::Transparent);
    forEachFrame([&](FrameIndex frame) { gif.add(imageAt(frame), renderer.millisAt(frame)); });
    gif.finish();
}

/// Writes numbered pictures. They gather in a hidden folder, and move into place only when all are
/// whole.
void writeNumbered(FigureRenderer& renderer, ViewedScene viewed, const FigureOptions& options,
                   const QString& path, const std::function<void(const Visit&)>& forEachFrame) {
    const QFileInfo target(path);
    const QTemporaryDir waiting(target.dir().filePath(".hillhop-XXXXXX"));
    const auto fail = [&](const std::string& cause) {
        throw WriteError(path.toStdString(), Text::verbatim(cause));
    };
    if (!waiting.isValid()) fail(waiting.errorString().toStdString());
    const auto [first, last] = options.frames.value();
    const auto digits = static_cast<int>(std::max<qsizetype>(4, QString::number(last).size()));
    const auto nameOf = [&](FrameIndex frame) {
        return target.completeBaseName() + QString("-%1.png").arg(frame, digits, 10, QChar('0'));
    };
    forEachFrame([&](FrameIndex frame) {
        viewed.view.frame = frame;
        saveFile(waiting.filePath(nameOf(frame)),
                 encodePng(renderer.figureAt(frame).toImage(options.size), formatNote(viewed)));
    });
    for (FrameIndex frame = first; frame <= last; ++frame) {
        std::error_code error;
        std::filesystem::rename(toPath(waiting.filePath(nameOf(frame))),
                                toPath(target.dir().filePath(nameOf(frame))), error);
        if (error) fail(error.message());
    }
}

}  // namespace

void exportFigure(const ViewedScene& viewed, const FigureOptions& options, FileFormat format,
                  const QString& path, const Progress& progress) {
    double share = 0;
    FigureRenderer renderer(viewed, options,
                            [&](FrameIndex /*reached*/) { return progress(share); });
    const auto forEachFrame = [&](const Visit& visit) {
        const auto [first, last] = options.frames.value();
        for (FrameIndex frame = first; frame <= last; ++frame) {
            share = static_cast<double>(frame - first) / static_cast<double>(last - first + 1);
            if (!progress(share)) throw Cancelled();
            visit(frame);
        }
    };
    const auto note = [&] { return formatNote(renderer.viewedStill()); };
    switch (format) {
        case FileFormat::Png:
            saveFile(path, encodePng(renderer.still().toImage(options.size), note()));
            break;
        case FileFormat::Svg:
            saveFile(path, encodeSvg(renderer.still(), options.size, note()));
            break;
        case FileFormat::Pdf: saveFile(path, encodePdf(renderer.still(), options.size)); break;
        case FileFormat::Gif: writeGif(renderer, options, path, forEachFrame); break;
        case FileFormat::NumberedPngs:
            writeNumbered(renderer, viewed, options, path, forEachFrame);
            break;
    }
}

void exportMap(const SweepMap& map, const QString& path) {
    constexpr QSize kSize(720, 560);
    saveFile(path,
             encodePng(map.figure(kSize, Theme()).toImage(2 * kSize),
                       formatNote(ViewedScene(std::make_shared<const Scene>(map.sweep().base())))));
}

void exportFrames(const SharedScene& scene, FrameIndex last, const QString& path,
                  const Progress& progress) {
    SafeFile file(path);
    double rows = 0;
    writeFrames(scene, last, 1, TableFormat::Csv, [&](std::string_view row) {
        if (!progress(rows++ / static_cast<double>(last + 2))) throw Cancelled();
        file.write(row);
    });
    file.commit();
}

}  // namespace hillhop
