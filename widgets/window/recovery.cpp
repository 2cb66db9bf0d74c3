#include "widgets/window/recovery.hpp"

#include <QDateTime>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

#include "core/io/scene_source.hpp"
#include "core/io/scene_writer.hpp"
#include "core/scenes/catalog.hpp"
#include "core/text/errors.hpp"
#include "widgets/export/safe_file.hpp"
#include "widgets/render/words.hpp"
#include "widgets/window/menu_kit.hpp"

namespace hillhop {
namespace {

QDir folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved"};
}

}  // namespace

Recovery::Recovery(Session& session)
    : session_(session),
      stem_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(stem_ + ".lock") {
    folder().mkpath(".");
    lock_.tryLock();
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(1));
    const auto schedule = [this] {
        if (!delay_.isActive()) delay_.start();
    };
    connect(&delay_, &QTimer::timeout, this, &Recovery::keepInBackground);
    connect(&session.document(), &Document::sceneChanged, this, schedule);
    connect(&session.document(), &Document::originChanged, this, schedule);
}

Recovery::~Recovery() {
    background_.cancel();
    for (const SceneKind* kind : sceneKinds()) QFile::remove(copyOf(*kind));
}

QString Recovery::copyOf(const SceneKind& kind) const {
    return stem_ + "." + toQString(kind.key) + ".json";
}

Recovery::Work Recovery::unsavedWork() const {
    Work work;
    for (const SceneKind* kind : sceneKinds()) {
        const Draft& draft = session_.workOf(*kind);
        work[kind] = draft.hasWorkToLose() ? draft.scene : nullptr;
    }
    return work;
}

void Recovery::keep(const Work& work) {
    for (const auto& [kind, scene] : work) {
        if (scene == kept_[kind]) continue;
        if (scene) {
            saveFile(copyOf(*kind), formatScene(*scene));
        } else {
            QFile::remove(copyOf(*kind));
        }
        kept_[kind] = scene;
    }
}

void Recovery::keepInBackground() {
    if (background_.isBusy()) {
        delay_.start();
        return;
    }
    background_.start(
        [this, work = unsavedWork()](const std::stop_token& /*stop*/) {
            problem_.reset();
            try {
                keep(work);
            } catch (const Error& error) {
                problem_ = error.message();
            }
        },
        [this] {
            if (!problem_) return;
            emit session_.document().refused(
                tr("No copy is kept in case of a crash: %1").arg(shown(*problem_)));
        });
}

void Recovery::offerLeftovers(QWidget* parent) {
    for (const QFileInfo& file : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        // The lock can be taken only if the session that held it is gone.
        QLockFile owner(folder().filePath(file.baseName() + ".lock"));
        owner.setStaleLockTime(0);
        if (!owner.tryLock()) continue;

        QMessageBox box(QMessageBox::Question, tr("Unsaved Work"),
                        tr("Hillhop ended with unsaved work from %1.")
                            .arg(QLocale().toString(file.lastModified(), QLocale::ShortFormat)),
                        QMessageBox::Discard, parent);
        box.setDefaultButton(box.addButton(tr("Recover"), QMessageBox::AcceptRole));
        box.setEscapeButton(box.addButton(tr("Later"), QMessageBox::RejectRole));
        box.exec();
        if (box.clickedButton() == box.button(QMessageBox::Discard)) QFile::remove(file.filePath());
        if (box.clickedButton() != box.defaultButton()) continue;
        attempt(parent, box.windowTitle(), [&] {
            const SharedScene scene = loadStaging(toPath(file.filePath())).scene;
            session_.open({scene, {.saved = std::make_shared<const Scene>(scene->kind())}},
                          box.windowTitle());
            // The old copy goes only once there is a new one.
            background_.cancel();
            keep(unsavedWork());
            QFile::remove(file.filePath());
        });
        // Any other copy would replace this one, so it waits for the next start.
        return;
    }
}

}  // namespace hillhop
