#include "widgets/window/recovery.hpp"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>
#include <mutex>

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

/// This session's copies on disk. A job that is writing one keeps the store alive, so that the
/// copies are removed after the last write.
class Recovery::Store {
public:
    Store()
        : stem_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128))),
          lock_(stem_ + ".lock") {
        folder().mkpath(".");
        lock_.tryLock();
    }

    ~Store() {
        for (const auto& [key, scene] : kept_) {
            if (scene) RecoveryCopy(stem_, scene->kind()).remove();
        }
    }

    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    /// Throws an Error if a copy cannot be written.
    void keep(const std::vector<Draft>& work) {
        const std::scoped_lock lock(mutex_);
        for (const Draft& draft : work) {
            const SceneKind& kind = draft.scene->kind();
            const SharedScene scene = draft.hasWorkToLose() ? draft.scene : nullptr;
            if (scene == kept_[kind.key]) continue;
            const RecoveryCopy copy(stem_, kind);
            scene ? copy.write(draft) : copy.remove();
            kept_[kind.key] = scene;
        }
    }

private:
    QString stem_;  ///< of the lock and the copies
    QLockFile lock_;
    std::mutex mutex_;
    std::map<std::string_view, SharedScene> kept_;  ///< by kind; null if there is no copy
};

Recovery::Recovery(Session& session)
    : session_(session),
      store_(std::make_shared<Store>()),
      background_([this](const Text& problem) {
          session_.messages().refuse(
              tr("No copy is kept in case of a crash: %1").arg(shown(problem)));
      }) {
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(1));
    connect(&delay_, &QTimer::timeout, this, &Recovery::keepInBackground);
    session.watch(Change::Scene | Change::Origin, this, [this] {
        if (!delay_.isActive()) delay_.start();
    });
}

std::vector<Draft> Recovery::presentWork() const {
    std::vector<Draft> work;
    for (const SceneKind* kind : sceneKinds()) work.push_back(session_.document().draftOf(*kind));
    return work;
}

void Recovery::keepInBackground() {
    if (background_.isBusy()) {
        delay_.start();
        return;
    }
    background_.start([store = store_, work = presentWork()](Job& /*job*/) {
        store->keep(work);
        return Delivery();
    });
}

void Recovery::recover(const std::vector<RecoveryCopy>& copies) {
    for (const RecoveryCopy& copy : copies) session_.open(copy.read(), copy.title());
    // An undo that went back past this would throw the work away.
    session_.document().history().clear();
    session_.changeView(
        [this](ViewState& view) { view.overlays = session_.kind().defaultOverlays(); });
    session_.player().setPlaying(false);
    session_.messages().say(tr("Recovered the unsaved work."));
    // The old copies go only once there are new ones.
    background_.cancel();
    store_->keep(presentWork());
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
