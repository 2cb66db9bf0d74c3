#include "widgets/window/imports.hpp"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

#include "core/adapters/pictures/picture_files.hpp"
#include "core/analysis/retime.hpp"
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
    session.levelWatcher().follow(path, dialog->groundReader());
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
    LogWatcher& watcher = session.logWatcher();
    Scene bare = session.scene().flattenedAt(0);
    watcher.takeBack(bare);
    LogImportDialog dialog(toPath(path), bare, watcher.given(), &window);
    if (dialog.exec() != QDialog::Accepted) return;
    const LogImport& read = dialog.imported();
    const auto take = [&](Scene& scene) {
        if (dialog.wantsGhost()) {
            layFloor(scene, read.table, read.floor);
            return;
        }
        watcher.takeBack(scene);
        read.applyTo(scene);
    };
    std::vector<Ghost> ghosts;
    const auto retimeGhosts = [&] {
        ghosts = retimed(session.viewed(), read.table.frameMillis).view.ghosts;
    };
    if (!session.view().ghosts.empty() && !attempt(&window, title, retimeGhosts)) return;
    if (const Ghost ghost = ghostOf(read.table.log, session.kind());
        dialog.wantsGhost() && !session.laneOf(ghost))
        ghosts.push_back(ghost);
    if (!session.document().change(title, take, std::move(ghosts))) return;
    if (read.floor == LogFloor::UnderLowestBounce) watcher.noteFloor();
    if (!dialog.wantsGhost()) watcher.follow(read.source, read.findings);
    // A log has one set of values throughout, so sliders should change the start, not add edits.
    session.setChangesApply(Timing::FromStart);
    session.player().seek(0);
    canvas.showAll(dialog.bounds());
    session.messages().say(tr("The whole log is in view. Space plays, and F follows the ball."));
}

void Imports::askBeforeReloads() const {
    session.watch(Change::SourceFile, &window, [*this] {
        const QString name = session.levelWatcher().waitingFile();
        if (name.isEmpty() || window.findChild<QMessageBox*>("reloadLevel") != nullptr) return;
        auto* box = new QMessageBox(
            QMessageBox::Question, tr("The Level Has Changed"),
            tr("%1 has changed, but you have edited its ground here.").arg(name), {}, &window);
        box->setObjectName("reloadLevel");
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        const QPushButton* reload = box->addButton(tr("&Reload It"), QMessageBox::DestructiveRole);
        box->setDefaultButton(box->addButton(tr("&Keep My Edits"), QMessageBox::RejectRole));
        QObject::connect(box, &QDialog::finished, box, [*this, box, reload] {
            session.levelWatcher().answer(box->clickedButton() == reload);
        });
        box->open();
    });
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
