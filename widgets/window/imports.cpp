#include "widgets/window/imports.hpp"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

#include "core/adapters/pictures/picture_files.hpp"
#include "core/analysis/retime.hpp"
#include "core/base/errors.hpp"
#include "core/io/json.hpp"
#include "core/io/levels/level_file.hpp"
#include "core/io/logs/log_columns.hpp"
#include "core/io/scenes/catalog.hpp"
#include "core/io/text_file.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/controls/dialogs.hpp"
#include "widgets/dialogs/level_import_dialog.hpp"
#include "widgets/dialogs/log_import_dialog.hpp"
#include "widgets/dialogs/table_import_dialog.hpp"
#include "widgets/render/words.hpp"
#include "widgets/window/scene_files.hpp"

namespace hillhop {

namespace {

/// Empty for a table that could be either the ground or a log.
std::optional<Imports::Subject> subjectOf(const std::filesystem::path& path) {
    using enum Imports::Subject;
    if (hasSuffix(path, {".js", ".mjs"})) return Script;
    const bool isTable = hasSuffix(path, {".csv", ".tsv", ".txt", ".log", ".dat"});
    const std::optional<Imports::Subject> otherwise = isTable ? std::nullopt : std::optional(Scene);
    try {
        if (isTable) {
            std::vector<Text> notes;
            if (logColumnsByHeader(sniffLayout(decodeText(readFile(path))), notes).time) return Log;
        } else if (hasSuffix(path, {".svg"})) {
            const std::string note = std::string("<") + kSvgNoteElement;
            return readFile(path).find(note) == std::string::npos ? Ground : Scene;
        } else if (hasSuffix(path, {".json"})) {
            return parseJson(decodeText(readFile(path))).contains("layers") ? Ground : Scene;
        } else if (levels::hasLevelSuffix(path)) {
            return Ground;
        }
    } catch (const InputError&) {
        // The file's own reader will say what is wrong with it.
        return otherwise;
    }
    return otherwise;
}

}  // namespace

void Imports::chooseAndImport(std::optional<Subject> subject) const {
    const QString path = chooseFileToOpen(
        &window, tr("Import"),
        tr("Levels, logs and scripts (*.tmx *.tmj *.json *.tscn *.svg *.svgz *.csv "
           "*.tsv *.txt *.log *.dat *.js);;All files (*)"));
    if (!path.isEmpty()) importFile(path, subject);
}

void Imports::importFile(const QString& path, std::optional<Subject> subject) const {
    if (!subject) subject = subjectOf(toPath(path));
    if (subject == Subject::Scene) {
        files.open(path);
        return;
    }
    if (!subject) subject = askWhatTableIs();
    if (!subject) return;
    // All the rest is for a ball on the ground.
    for (const SceneKind* kind : sceneKinds()) {
        if (kind->ground && !session.kind().ground) session.switchTo(*kind);
    }
    if (subject == Subject::Ground) importTerrain(path);
    if (subject == Subject::Log) importLog(path);
    if (subject == Subject::Script)
        attempt(&window, tr("Cannot Open the Script"), [&] { session.scriptWatcher().open(path); });
}

void Imports::importTerrain(const QString& path) const {
    const QString title = tr("Import Terrain");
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

void Imports::importLog(const QString& path) const {
    const QString title = tr("Import a Log");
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

std::optional<Imports::Subject> Imports::askWhatTableIs() const {
    session.player().setPlaying(false);
    QMessageBox box(QMessageBox::Question, tr("Import a Table"),
                    tr("Is this table the ground, or the recorded path of a ball?"),
                    QMessageBox::Cancel, &window);
    QPushButton* ground = box.addButton(tr("&Ground"), QMessageBox::AcceptRole);
    const QPushButton* log = box.addButton(tr("&Path"), QMessageBox::AcceptRole);
    box.setDefaultButton(ground);
    box.exec();
    if (box.clickedButton() == ground) return Subject::Ground;
    if (box.clickedButton() == log) return Subject::Log;
    return std::nullopt;
}

}  // namespace hillhop
