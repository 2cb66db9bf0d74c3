#include "widgets/window/exports.hpp"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QMessageBox>
#include <QPushButton>

#include "core/io/standalone_script.hpp"
#include "core/io/terrain_drawing.hpp"
#include "core/io/text_file.hpp"
#include "core/io/viewed_scene_file.hpp"
#include "core/pictures/picture_files.hpp"
#include "core/text/errors.hpp"
#include "levels/level_file.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/controls/attempt.hpp"
#include "widgets/controls/file_chooser.hpp"
#include "widgets/export/formats.hpp"
#include "widgets/export/page.hpp"
#include "widgets/export/safe_file.hpp"
#include "widgets/render/words.hpp"
#include "widgets/window/figure_dialog.hpp"
#include "widgets/window/level_import_dialog.hpp"
#include "widgets/window/log_import_dialog.hpp"
#include "widgets/window/long_task.hpp"
#include "widgets/window/table_import_dialog.hpp"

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
    // It is made first, so that a model is refused before a file is chosen.
    const auto script = std::make_shared<StandaloneScript>();
    const auto make = [&] {
        runWithProgress(&window, tr("Exporting…"), [=](const Progress& /*progress*/) {
            *script = standaloneScriptOf(scene, last);
        });
    };
    if (!attempt(&window, tr("Cannot Export"), make)) return;
    QStringList news;
    writeFile(tr("Export as JavaScript"), toQString(session.kind().key) + ".js",
              [&](const QString& path) {
                  saveFile(toPath(path), script->text);
                  news.append(tr("Saved %1").arg(path));
              });
    if (news.isEmpty()) return;
    for (const Text& note : script->notes) news.append(shown(note));
    session.messages().say(news.join(" · "));
}

bool Exports::hasGround() const {
    if (!session.kind().ground)
        session.messages().refuse(shown(Text::tr("this kind of scene has no terrain")));
    return session.kind().ground.has_value();
}

std::optional<TableAxes> Exports::askForAxes(const QString& title) const {
    QDialog dialog(&window);
    dialog.setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    const TableAxesForm axes(*form, TableAxesForm::Subject::Table, [this](const QString& refusal) {
        session.messages().refuse(refusal);
    });
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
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
    if (!hasGround()) return;
    const Values values = session.values();
    const Interval range = stretchSeen();
    writeFile(tr("Export the Terrain"), "terrain.svg", [&](const QString& path) {
        saveFile(toPath(path), formatTerrainDrawing(session.kind().ground->paths(values, range)));
    });
}

void Exports::exportTerrain() const {
    Rows points;
    const auto sample = [&] {
        points = session.kind().ground->points(session.values(), stretchSeen());
    };
    if (!hasGround() || !attempt(&window, tr("Cannot Export"), sample)) return;
    const std::optional<TableAxes> axes = askForAxes(tr("Export the Terrain"));
    if (!axes) return;
    writeFile(tr("Export the Terrain"), "terrain.csv", [&](const QString& path) {
        saveFile(toPath(path), formatTerrainTable(points, *axes));
    });
}

bool Exports::isTerrainFile(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "svg")
        return QStringList{"csv", "tsv", "txt", "svgz", "tmx", "tmj"}.contains(suffix);
    try {
        return readFile(toPath(path)).find(std::string("<") + kSvgNoteElement) == std::string::npos;
    } catch (const InputError&) {
        // Opening it as a scene will say what is wrong.
        return false;
    }
}

void Exports::importTerrain(QString path) const {
    if (!hasGround()) return;
    const QString title = tr("Import Terrain");
    if (path.isEmpty())
        path = chooseFileToOpen(&window, title,
                                tr("Tables, drawings and Tiled maps (*.csv *.tsv *.txt *.svg "
                                   "*.svgz *.tmx *.tmj *.json);;All files (*)"));
    if (path.isEmpty()) return;
    session.player().setPlaying(false);
    std::unique_ptr<ImportDialog> dialog;
    if (levels::hasLevelSuffix(toPath(path))) {
        dialog = std::make_unique<LevelImportDialog>(toPath(path), session.kind(), session.values(),
                                                     &window);
    } else {
        dialog = std::make_unique<TableImportDialog>(toPath(path), session.kind(), session.values(),
                                                     &window);
    }
    if (dialog->exec() != QDialog::Accepted) return;
    if (!session.document().change(
            title, [&](Scene& scene) { scene.adopt(dialog->values(), session.player().frame()); }))
        return;
    session.player().seek(0);
    canvas.showAll(dialog->bounds());
    session.messages().say(tr("This is all of the ground. Space plays, and F follows the ball."));
}

void Exports::importLog(QString path) const {
    if (!takesLogs(session.kind())) {
        session.messages().refuse(shown(Text::tr("this kind of scene cannot play a log")));
        return;
    }
    const QString title = tr("Import a Log");
    if (path.isEmpty())
        path = chooseFileToOpen(&window, title, tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty()) return;
    session.player().setPlaying(false);
    LogImportDialog dialog(toPath(path), session.kind(), session.scene().start(), &window);
    if (dialog.exec() != QDialog::Accepted) return;
    const auto take = [&](Scene& scene) {
        layFloor(scene, dialog.log(), dialog.floor());
        if (!dialog.wantsGhost()) playLog(scene, dialog.log());
    };
    if (!session.document().change(title, take)) return;
    if (dialog.wantsGhost()) {
        const Ghost ghost = ghostOf(dialog.log(), session.kind());
        if (std::ranges::count(session.view().ghosts, ghost) == 0) session.toggleGhost(ghost);
        if (std::ranges::count(session.view().ghosts, ghost) == 0) return;
    }
    // The log was recorded under one set of values, so a slider should find those, not edit them.
    session.setChangesApply(Timing::FromStart);
    session.player().seek(0);
    canvas.showAll(dialog.bounds());
    session.messages().say(tr("The whole log is in view. Space plays, and F follows the ball."));
}

void Exports::importDropped(const QString& path) const {
    if (levels::hasLevelSuffix(toPath(path)) || !takesLogs(session.kind())) {
        importTerrain(path);
        return;
    }
    session.player().setPlaying(false);
    QMessageBox box(QMessageBox::Question, tr("Import a Table"),
                    tr("Is this table the ground, or the recorded path of a ball?"),
                    QMessageBox::Cancel, &window);
    QPushButton* ground = box.addButton(tr("&Ground"), QMessageBox::AcceptRole);
    const QPushButton* log = box.addButton(tr("&Path"), QMessageBox::AcceptRole);
    box.setDefaultButton(ground);
    box.exec();
    if (box.clickedButton() == ground) importTerrain(path);
    if (box.clickedButton() == log) importLog(path);
}

}  // namespace hillhop
