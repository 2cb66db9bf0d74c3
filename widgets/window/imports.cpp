#include "widgets/window/imports.hpp"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

#include "core/adapters/pictures/picture_files.hpp"
#include "core/base/errors.hpp"
#include "core/io/levels/level_file.hpp"
#include "core/io/text_file.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/controls/dialogs.hpp"
#include "widgets/dialogs/level_import_dialog.hpp"
#include "widgets/dialogs/log_import_dialog.hpp"
#include "widgets/dialogs/table_import_dialog.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

bool requireGround(Session& session) {
    if (!session.kind().ground)
        session.messages().refuse(shown(Text::tr("this kind of scene has no terrain")));
    return session.kind().ground.has_value();
}

bool Imports::isTerrainFile(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "svg")
        return QStringList{"csv", "tsv", "txt"}.contains(suffix) ||
               (suffix != "json" && levels::hasLevelSuffix(toPath(path)));
    try {
        return readFile(toPath(path)).find(std::string("<") + kSvgNoteElement) == std::string::npos;
    } catch (const InputError&) {
        // Opening it as a scene will say what is wrong.
        return false;
    }
}

void Imports::importTerrain(QString path) const {
    if (!requireGround(session)) return;
    const QString title = tr("Import Terrain");
    if (path.isEmpty())
        path = chooseFileToOpen(&window, title,
                                tr("Levels and tables (*.svg *.svgz *.tmx *.tmj *.json *.tscn "
                                   "*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty()) return;
    session.player().setPlaying(false);
    std::unique_ptr<ImportDialog> dialog;
    if (levels::hasLevelSuffix(toPath(path))) {
        dialog = std::make_unique<LevelImportDialog>(
            toPath(path), session.scene().flattenedAt(session.player().frame()), &window);
    } else {
        dialog = std::make_unique<TableImportDialog>(
            toPath(path), session.scene().flattenedAt(session.player().frame()), &window);
    }
    if (dialog->exec() != QDialog::Accepted) return;
    if (!session.document().change(
            title, [&](Scene& scene) { scene.adopt(dialog->values(), session.player().frame()); }))
        return;
    session.player().seek(0);
    canvas.showAll(dialog->bounds());
    session.messages().say(tr("This is all of the ground. Space plays, and F follows the ball."));
}

void Imports::importLog(QString path) const {
    if (!takesLogs(session.kind())) {
        session.messages().refuse(shown(Text::tr("this kind of scene cannot play a log")));
        return;
    }
    const QString title = tr("Import a Log");
    if (path.isEmpty())
        path = chooseFileToOpen(&window, title, tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty()) return;
    session.player().setPlaying(false);
    LogImportDialog dialog(toPath(path), session.scene().flattenedAt(0), &window);
    if (dialog.exec() != QDialog::Accepted) return;
    const auto take = [&](Scene& scene) {
        layFloor(scene, dialog.log(), dialog.floor());
        if (!dialog.wantsGhost()) playLog(scene, dialog.log());
    };
    std::vector<Ghost> ghosts = session.view().ghosts;
    if (dialog.wantsGhost()) {
        const Ghost ghost = ghostOf(dialog.log(), session.kind());
        if (!session.laneOf(ghost)) ghosts.push_back(ghost);
    }
    if (!session.document().change(title, take, std::move(ghosts))) return;
    // A log has one set of values throughout, so sliders should change the start, not add edits.
    session.setChangesApply(Timing::FromStart);
    session.player().seek(0);
    canvas.showAll(dialog.bounds());
    session.messages().say(tr("The whole log is in view. Space plays, and F follows the ball."));
}

void Imports::importDropped(const QString& path) const {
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
