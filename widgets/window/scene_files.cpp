#include "widgets/window/scene_files.hpp"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

#include "core/io/scene_source.hpp"
#include "core/io/scene_writer.hpp"
#include "widgets/export/safe_file.hpp"
#include "widgets/render/words.hpp"
#include "widgets/window/file_chooser.hpp"
#include "widgets/window/menu_kit.hpp"

namespace hillhop {

SceneFiles::SceneFiles(Session& session, QWidget* window)
    : QObject(window), session_(session), window_(window) {}

void SceneFiles::chooseAndOpen() {
    const QString path =
        chooseFileToOpen(window_, tr("Open a Scene"), tr("Scenes (*.json);;All files (*)"));
    if (!path.isEmpty()) open(path);
}

void SceneFiles::open(const QString& path) {
    attempt(window_, tr("Cannot Open the Scene"),
            [&] { session_.open(loadScene(toPath(path)), QFileInfo(path).fileName(), path); });
}

bool SceneFiles::save() {
    const QString path = session_.document().path();
    return path.isEmpty() ? saveAs() : saveTo(path);
}

bool SceneFiles::saveAs() {
    session_.player().setPlaying(false);
    const QString present = session_.document().path();
    const QString path =
        chooseFileToSave(window_, tr("Save the Scene"), tr("Scenes (*.json)"),
                         present.isEmpty() ? toQString(session_.kind().key) + ".json" : present);
    return !path.isEmpty() && saveTo(path);
}

std::optional<Scene> SceneFiles::chooseWhatToSave() {
    const Scene& scene = session_.scene();
    if (scene.edits().empty()) return scene;
    session_.player().setPlaying(false);
    QMessageBox box(QMessageBox::Question, tr("Save the Scene"),
                    tr("Values were changed during this run."), QMessageBox::Cancel, window_);
    box.setInformativeText(
        tr("Save the values of this frame as the start values, or the whole recording with each "
           "change at its frame?"));
    QPushButton* current = box.addButton(tr("Current Values"), QMessageBox::AcceptRole);
    const QPushButton* whole = box.addButton(tr("Whole Recording"), QMessageBox::AcceptRole);
    box.setDefaultButton(current);
    box.exec();
    if (box.clickedButton() == current) return scene.flattenedAt(session_.player().frame());
    if (box.clickedButton() == whole) return scene;
    return std::nullopt;
}

bool SceneFiles::saveTo(const QString& path) {
    const std::optional<Scene> scene = chooseWhatToSave();
    return scene && attempt(window_, tr("Cannot Save the Scene"), [&] {
               saveFile(path, formatScene(*scene));
               session_.document().markSaved(path);
               emit session_.announced(tr("Saved %1").arg(path));
           });
}

}  // namespace hillhop
