#include "widgets/window/exports.hpp"

#include <QFileInfo>
#include <QFormLayout>

#include "core/io/javascript/standalone_script.hpp"
#include "core/io/levels/terrain_drawing.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/controls/dialogs.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/dialogs/figure_dialog.hpp"
#include "widgets/dialogs/long_task.hpp"
#include "widgets/dialogs/table_axes_form.hpp"
#include "widgets/export/formats.hpp"
#include "widgets/export/page.hpp"
#include "widgets/export/safe_file.hpp"
#include "widgets/render/words.hpp"
#include "widgets/window/imports.hpp"

namespace hillhop {

namespace {

QString asRemark(const std::vector<Text>& notes) {
    QString remark;
    for (const Text& note : notes) remark += " · " + shown(note);
    return remark;
}

}  // namespace

QString Exports::suggestion(const QString& suffix) const {
    return QString("%1-%2.%3")
        .arg(toQString(session.kind().key))
        .arg(session.player().frame())
        .arg(suffix);
}

void Exports::writeFile(const QString& title, const QString& name,
                        const std::function<void(const QString&)>& write,
                        const QString& remark) const {
    const QString suffix = QFileInfo(name).suffix();
    const QString path =
        chooseFileToSave(&window, title, QString("%1 (*.%2)").arg(suffix.toUpper(), suffix), name);
    if (!path.isEmpty() && attempt(&window, tr("Cannot Export"), [&] { write(path); }))
        session.messages().say(tr("Saved %1").arg(path) + remark);
}

void Exports::saveScreenshot() const {
    // Taken first: the picture may move on while the dialog is open.
    const QImage image = canvas.screenshot();
    const ViewedScene viewed = canvas.viewed();
    writeFile(tr("Save a Screenshot"), suggestion("png"), [&](const QString& path) {
        saveFile(toPath(path), encodePng(image, formatViewedScene(viewed)));
    });
}

void Exports::exportFigure() const {
    Player& player = session.player();
    player.setPlaying(false);
    const Shot shot = canvas.shot();
    const FrameIndex frame = player.frame();
    const FrameRange recent{std::max<FrameIndex>(0, frame - 150), std::max<FrameIndex>(frame, 60)};
    FigureDialog dialog(
        canvas.viewed(),
        {.size = canvas.size().scaled(1280, kLargestPictureSide, Qt::KeepAspectRatio),
         .look = shot.theme.look(),
         .frames = player.loop().value_or(framesOfNotes(session.scene()).value_or(recent))},
        canvas.isViewChosen(), &window);
    if (dialog.exec() != QDialog::Accepted) return;

    writeFile(dialog.windowTitle(), suggestion(dialog.suffix()), [&](const QString& path) {
        runWithProgress(&window, tr("Exporting…"),
                        [path, viewed = dialog.viewed(), options = dialog.options(),
                         format = dialog.format()](const Progress& progress) {
                            hillhop::exportFigure(viewed, options, format, toPath(path), progress);
                        });
    });
}

void Exports::exportFrames() const {
    session.player().setPlaying(false);
    const SharedScene scene = session.document().scene();
    const UnitSystem system = session.view().units;
    const FrameIndex last = std::min(static_cast<FrameIndex>(session.overviewBuilder().extent().to),
                                     scene->lastFrame());
    writeFile(tr("Export the Run"), toQString(session.kind().key) + ".csv",
              [&](const QString& path) {
                  runWithProgress(&window, tr("Exporting…"), [=](const Progress& progress) {
                      hillhop::exportFrames(scene, last, system, toPath(path), progress);
                  });
              });
}

void Exports::exportScript() const {
    session.player().setPlaying(false);
    const SharedScene scene = session.document().scene();
    const FrameIndex last = std::max<FrameIndex>(2000, session.player().frame());
    // Generate the script first, so that an unsupported model fails before the file dialog.
    const auto script = std::make_shared<StandaloneScript>();
    const auto make = [&] {
        runWithProgress(&window, tr("Exporting…"), [=](const Progress& /*progress*/) {
            *script = standaloneScriptOf(scene, last);
        });
    };
    if (!attempt(&window, tr("Cannot Export"), make)) return;
    writeFile(
        tr("Export as JavaScript"), toQString(session.kind().key) + ".js",
        [&](const QString& path) { saveFile(toPath(path), script->text); },
        asRemark(script->notes));
}

std::optional<TableAxes> Exports::askForAxes(const QString& title) const {
    QDialog dialog(&window);
    dialog.setWindowTitle(title);
    auto* form = new QFormLayout(&dialog);
    const TableAxesForm axes(*form, TableAxesForm::Subject::Table,
                             Units::of(session.scene().start(), UnitSystem::Pixels),
                             session.messages().refuser());
    form->addRow(buttonsFor(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    return axes.axes();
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

void Exports::exportDrawing() const {
    if (!requireGround(session)) return;
    const Values values = session.values();
    const Interval range = stretchSeen();
    writeFile(tr("Export the Terrain"), "terrain.svg", [&](const QString& path) {
        saveFile(toPath(path),
                 formatTerrainDrawing(session.kind().ground->paths(values, range), values));
    });
}

void Exports::exportTerrain() const {
    GroundPoints table;
    const auto sample = [&] {
        table = session.kind().ground->points(session.values(), stretchSeen());
    };
    if (!requireGround(session) || !attempt(&window, tr("Cannot Export"), sample)) return;
    const std::optional<TableAxes> axes = askForAxes(tr("Export the Terrain"));
    if (!axes) return;
    writeFile(
        tr("Export the Terrain"), "terrain.csv",
        [&](const QString& path) {
            saveFile(toPath(path), formatTerrainTable(table.points, *axes));
        },
        asRemark(table.notes));
}

}  // namespace hillhop
