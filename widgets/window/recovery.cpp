#include "widgets/window/recovery.hpp"

#include <QDateTime>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

#include "core/scenes/catalog.hpp"
#include "core/text/errors.hpp"
#include "widgets/controls/attempt.hpp"
#include "widgets/render/words.hpp"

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
    for (const SceneKind* kind : sceneKinds()) RecoveryCopy(stem_, *kind).remove();
}

Recovery::Work Recovery::presentWork() const {
    Work work;
    for (const SceneKind* kind : sceneKinds()) work[kind] = session_.workOf(*kind);
    return work;
}

void Recovery::keep(const Work& work) {
    for (const auto& [kind, draft] : work) {
        const SharedScene scene = draft.hasWorkToLose() ? draft.scene : nullptr;
        if (scene == kept_[kind]) continue;
        const RecoveryCopy copy(stem_, *kind);
        scene ? copy.write(draft) : copy.remove();
        kept_[kind] = scene;
    }
}

void Recovery::keepInBackground() {
    if (background_.isBusy()) {
        delay_.start();
        return;
    }
    background_.start(
        [this, work = presentWork()](const std::stop_token& /*stop*/) {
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

void Recovery::recover(const std::vector<RecoveryCopy>& copies) {
    for (const RecoveryCopy& copy : copies) session_.open(copy.read(), copy.title());
    // An undo that went back past this would throw the work away.
    session_.document().history().activeStack()->clear();
    session_.setOverlays(session_.kind().defaultOverlays());
    session_.player().setPlaying(false);
    emit session_.announced(tr("Recovered the unsaved work."));
    // The old copies go only once there are new ones.
    background_.cancel();
    keep(presentWork());
    for (const RecoveryCopy& copy : copies) copy.remove();
}

void Recovery::offerLeftovers(QWidget* parent) {
    for (const QFileInfo& file : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        // The lock can be taken only if the session that held it is gone.
        const QString stem = folder().filePath(file.baseName());
        QLockFile owner(stem + ".lock");
        owner.setStaleLockTime(0);
        if (!owner.tryLock()) continue;
        std::vector<RecoveryCopy> copies;
        QStringList titles;
        for (const SceneKind* kind : sceneKinds()) {
            if (RecoveryCopy(stem, *kind).exists())
                titles.append(copies.emplace_back(stem, *kind).title());
        }
        if (copies.empty()) continue;

        QMessageBox box(QMessageBox::Question, tr("Unsaved Work"),
                        tr("Hillhop ended with unsaved work from %1: %2.")
                            .arg(QLocale().toString(file.lastModified(), QLocale::ShortFormat),
                                 titles.join(", ")),
                        QMessageBox::Discard, parent);
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(box.addButton(tr("Recover"), QMessageBox::AcceptRole));
        box.setEscapeButton(box.addButton(tr("Later"), QMessageBox::RejectRole));
        box.exec();
        if (box.clickedButton() == box.button(QMessageBox::Discard)) {
            std::ranges::for_each(copies, &RecoveryCopy::remove);
            continue;
        }
        if (box.clickedButton() == box.defaultButton())
            attempt(parent, box.windowTitle(), [&] { recover(copies); });
        // The copies of an earlier crash would replace these, so they wait for the next start.
        return;
    }
}

}  // namespace hillhop
