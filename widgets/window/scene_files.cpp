#include "widgets/window/scene_files.hpp"

#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include "core/io/scenes/catalog.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "widgets/controls/dialogs.hpp"
#include "widgets/export/safe_file.hpp"
#include "widgets/panels/script_dialog.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

namespace {

constexpr auto kRecentSetting = "files/recent";

bool hasLaterEdits(Session& session) {
    const std::vector<Edit>& edits = session.scene().edits();
    return !edits.empty() && edits.back().frame > session.player().frame();
}

}  // namespace

SceneFiles::SceneFiles(Session& session, QWidget* window)
    : QObject(window), session_(session), window_(window) {}

bool SceneFiles::confirmDiscard(const SceneKind& kind) {
    if (!session_.document().draftOf(kind).hasWorkToLose()) return true;
    session_.switchTo(kind);
    session_.player().setPlaying(false);
    const auto answer = QMessageBox::warning(
        window_, tr("Unsaved Changes"), tr("The scene has changes that are not saved."),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool SceneFiles::confirmDiscardAll() {
    return std::ranges::all_of(sceneKinds(),
                               [this](const SceneKind* kind) { return confirmDiscard(*kind); });
}

void SceneFiles::startAfresh() {
    const SceneKind& kind = session_.kind();
    if (confirmDiscard(kind))
        session_.open(Draft::fresh(std::make_shared<const Scene>(kind)), shown(kind.title));
}

bool SceneFiles::openPreset(const Preset& preset) {
    if (!confirmDiscard(preset.scene().kind())) return false;
    session_.openPreset(preset);
    return true;
}

void SceneFiles::chooseAndOpen() {
    const QString path =
        chooseFileToOpen(window_, tr("Open a Scene"),
                         tr("Scenes and exported pictures (*.json *.png *.svg);;All files (*)"));
    if (!path.isEmpty()) open(path);
}

void SceneFiles::open(const QString& path) {
    attempt(window_, tr("Cannot Open the Scene"), [&] {
        const QByteArray digest = digestOf(path);
        const ViewedScene loaded = loadScene(toPath(path));
        if (!confirmDiscard(loaded.scene->kind())) return;
        const ViewedScene viewed = ScriptDialog::askToRun(loaded, window_);
        const QString name = QFileInfo(path).fileName();
        // Saving must never write JSON over a picture.
        const Origin origin{.path = viewed.isFromPicture ? QString() : path,
                            .saved = viewed.scene,
                            .title = Text::verbatim(name.toStdString()),
                            .digest = digest,
                            .given = loaded.given};
        session_.open({viewed.scene, origin}, name);
        if (viewed.hasSavedView) session_.showSaved(viewed.view);
        remember(path);
    });
}

void SceneFiles::remember(const QString& path) {
    constexpr qsizetype kMostRecent = 10;
    QStringList recent = recentFiles();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue(kRecentSetting, recent.mid(0, kMostRecent));
}

QStringList SceneFiles::recentFiles() {
    return QSettings().value(kRecentSetting).toStringList();
}

bool SceneFiles::save() {
    const QString path = session_.document().draft().origin.path;
    return path.isEmpty() ? saveAs() : saveTo(path);
}

bool SceneFiles::saveAs() {
    const QString present = session_.document().draft().origin.path;
    return chooseAndSave(present.isEmpty() ? toQString(session_.kind().key) + ".json" : present);
}

bool SceneFiles::chooseAndSave(const QString& suggestion) {
    session_.player().setPlaying(false);
    const QString path =
        chooseFileToSave(window_, tr("Save the Scene"), tr("Scenes (*.json)"), suggestion);
    return !path.isEmpty() && saveTo(path);
}

std::optional<Scene> SceneFiles::chooseWhatToSave() {
    const Scene& scene = session_.scene();
    if (scene.edits().empty()) return scene;
    session_.player().setPlaying(false);
    QMessageBox box(QMessageBox::Question, tr("Save the Scene"),
                    tr("Values were changed during this run."), QMessageBox::Cancel, window_);
    QString question =
        tr("Save the values of this frame as the start values, or the whole recording with each "
           "change at its frame?");
    if (hasLaterEdits(session_)) {
        box.setIcon(QMessageBox::Warning);
        question +=
            "\n\n" +
            tr("This is frame %1. The current values leave out the later changes, up to frame %2.")
                .arg(session_.player().frame())
                .arg(scene.edits().back().frame);
    }
    box.setInformativeText(question);
    QPushButton* whole = box.addButton(tr("Whole Recording"), QMessageBox::AcceptRole);
    const QPushButton* current = box.addButton(tr("Current Values"), QMessageBox::AcceptRole);
    box.setDefaultButton(whole);
    box.exec();
    if (box.clickedButton() == current) return scene.flattenedAt(session_.player().frame());
    if (box.clickedButton() == whole) return scene;
    return std::nullopt;
}

bool SceneFiles::hasChangedOnDisk(const QString& path) const {
    const Origin& origin = session_.document().draft().origin;
    return QFile::exists(path) && QFileInfo(path) == QFileInfo(origin.path) &&
           digestOf(path) != origin.digest;
}

bool SceneFiles::saveTo(const QString& path) {
    if (hasChangedOnDisk(path)) {
        const QFileInfo file(path);
        session_.player().setPlaying(false);
        QMessageBox box(
            QMessageBox::Warning, tr("Save the Scene"),
            tr("%1 has changed on disk since it was opened or saved here.").arg(file.fileName()),
            QMessageBox::Cancel, window_);
        box.setTextFormat(Qt::PlainText);
        box.setInformativeText(tr("Overwriting it loses those changes."));
        box.setDefaultButton(box.addButton(tr("Save As…"), QMessageBox::AcceptRole));
        const QPushButton* overwrite = box.addButton(tr("Overwrite"), QMessageBox::DestructiveRole);
        box.exec();
        if (box.clickedButton() == box.defaultButton())
            return chooseAndSave(file.dir().filePath(file.completeBaseName() + "-2.json"));
        if (box.clickedButton() != overwrite) return false;
    }
    const std::optional<Scene> scene = chooseWhatToSave();
    return scene && attempt(window_, tr("Cannot Save the Scene"), [&] {
               ViewedScene viewed = session_.viewed();
               viewed.scene = std::make_shared<const Scene>(*scene);
               saveFile(toPath(path), formatViewedScene(viewed));
               // Changes that the file does not hold are still unsaved.
               session_.document().setOrigin(
                   {.path = path,
                    .saved = viewed.scene,
                    .recording = hasLaterEdits(session_) ? nullptr : session_.document().scene(),
                    .digest = digestOf(path),
                    .given = session_.logWatcher().given()});
               remember(path);
               session_.messages().say(tr("Saved %1").arg(path));
           });
}

}  // namespace hillhop
