#include "widgets/window/exports.hpp"

#include <QFileInfo>

#include "core/io/scenes/scene_source.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/controls/dialogs.hpp"
#include "widgets/dialogs/export_dialog.hpp"
#include "widgets/dialogs/long_task.hpp"
#include "widgets/export/formats.hpp"
#include "widgets/export/page.hpp"
#include "widgets/export/safe_file.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

QString Exports::suggestion(const QString& suffix) const {
    return QString("%1-%2.%3")
        .arg(toQString(session.kind().key))
        .arg(session.player().frame())
        .arg(suffix);
}

void Exports::writeFile(const QString& title, const QString& name,
                        const std::function<void(const QString&)>& write) const {
    const QString suffix = QFileInfo(name).suffix();
    const QString path =
        chooseFileToSave(&window, title, QString("%1 (*.%2)").arg(suffix.toUpper(), suffix), name);
    if (!path.isEmpty() && attempt(&window, tr("Cannot Export"), [&] { write(path); }))
        session.messages().say(tr("Saved %1").arg(path));
}

void Exports::saveScreenshot() const {
    // Taken first: the picture may move on while the dialog is open.
    const QImage image = canvas.screenshot();
    const ViewedScene viewed = canvas.viewed();
    writeFile(tr("Save a Screenshot"), suggestion("png"), [&](const QString& path) {
        saveFile(toPath(path), encodePng(image, formatViewedScene(viewed)));
    });
}

std::vector<TextFormat> Exports::textFormats() const {
    const auto extent = static_cast<FrameIndex>(session.overviewBuilder().extent().to);
    return textFormatsOf(session.viewed(), std::min(extent, session.scene().lastFrame()),
                         stretchSeen());
}

void Exports::exportAs(std::optional<int> format) const {
    Player& player = session.player();
    player.setPlaying(false);
    const FrameIndex frame = player.frame();
    const FrameRange recent{std::max<FrameIndex>(0, frame - 300), std::max<FrameIndex>(frame, 60)};
    const Origin& origin = session.document().draft().origin;
    const FigureOptions usual{
        .size = canvas.size().scaled(1280, kLargestPictureSide, Qt::KeepAspectRatio),
        .look = canvas.shot().theme.look(),
        .frames = player.loop().value_or(framesOfNotes(session.scene()).value_or(recent)),
        .title = origin.path.isEmpty() ? origin.title : titleOfFile(toPath(origin.path))};
    ExportDialog dialog(new FigureForm(canvas.viewed(), usual, canvas.isViewChosen()),
                        textFormats(), Units::of(session.scene().start(), UnitSystem::Pixels),
                        &window);
    if (format) dialog.choose(*format);
    if (dialog.exec() != QDialog::Accepted) return;

    const QString name = dialog.text() != nullptr ? toQString(dialog.text()->fileName)
                                                  : suggestion(dialog.pictureSuffix());
    writeFile(dialog.windowTitle(), name, [&](const QString& path) {
        runWithProgress(&window, tr("Exporting…"), dialog.taskFor(toPath(path)));
    });
}

Interval Exports::stretchSeen() const {
    Interval range = canvas.view().visible().x;
    const Overview& overview = session.overviewBuilder().overview();
    const std::size_t x = session.kind().column("x");
    for (const auto& block : overview.blocks) {
        const Spread& crossed = block->spreads[x];
        range.include(crossed.low);
        range.include(crossed.high);
    }
    return range;
}

}  // namespace hillhop
