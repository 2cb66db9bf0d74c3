#include "widgets/window/recovery.hpp"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>
#include <iostream>
#include <mutex>

#include <unistd.h>

#include "core/base/errors.hpp"
#include "core/io/scenes/catalog.hpp"
#include "widgets/controls/dialogs.hpp"
#include "widgets/panels/script_dialog.hpp"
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
        for (const SceneKind* kind : sceneKinds()) RecoveryCopy(stem_, *kind).remove();
    }

    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    void release() { lock_.unlock(); }

    /// Stores the work for the next `write`. Never waits for a write in progress.
    void note(Work work) {
        const std::scoped_lock lock(noting_);
        noted_ = std::move(work);
    }

    /// Writes what was last noted. Throws an Error if a copy cannot be written.
    void write() {
        const std::scoped_lock lock(writing_);
        const Work work = noted();
        for (const SceneKind* kind : sceneKinds()) {
            const auto present = work.find(kind->key);
            const auto earlier = written_.find(kind->key);
            if (present == work.end()) {
                if (earlier != written_.end()) RecoveryCopy(stem_, *kind).remove();
            } else if (earlier == written_.end() || !isSame(present->second, earlier->second)) {
                RecoveryCopy(stem_, *kind).write(present->second);
            }
        }
        written_ = work;
    }

private:
    [[nodiscard]] Work noted() {
        const std::scoped_lock lock(noting_);
        return noted_;
    }

    static bool isSame(const UnsavedWork& a, const UnsavedWork& b) {
        return a.viewed.scene == b.viewed.scene && a.viewed.view == b.viewed.view &&
               a.origin.path == b.origin.path && a.origin.digest == b.origin.digest;
    }

    QString stem_;  ///< the path prefix of the lock file and the copies
    QLockFile lock_;
    std::mutex noting_;
    Work noted_;
    std::mutex writing_;
    Work written_;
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
    const Changes saved =
        Change::Scene | Change::Origin | Change::Ghosts | Change::Display | Change::Playback;
    connect(&session, &Session::changed, this, [this, saved](Changes changes) {
        // Playback moves the view in every frame.
        const bool hasMoved = changes.testAnyFlags(Change::Moment | Change::Picture) &&
                              !session_.player().isPlaying();
        if (!changes.testAnyFlags(saved) && !hasMoved) return;
        store_->note(presentWork());
        if (!delay_.isActive()) delay_.start();
    });
    store_->note(presentWork());
    delay_.start();
}

Recovery::Work Recovery::presentWork() const {
    Work work;
    for (const SceneKind* kind : sceneKinds()) {
        const Draft& draft = session_.document().draftOf(*kind);
        if (draft.hasWorkToLose())
            work.emplace(kind->key, UnsavedWork{session_.viewed(*kind), draft.origin});
    }
    return work;
}

void Recovery::keepAndRelease() const {
    store_->release();
    store_->write();
}

void Recovery::keepInBackground() {
    if (background_.isBusy()) {
        delay_.start();
        return;
    }
    background_.start([store = store_](Job& /*job*/) {
        store->write();
        return Delivery();
    });
}

void Recovery::recover(const std::vector<RecoveryCopy>& copies, QWidget* parent) {
    for (const RecoveryCopy& copy : copies) {
        const auto [kept, origin] = copy.read();
        const ViewedScene viewed = ScriptDialog::askToRun(kept, parent);
        session_.open({viewed.scene, origin}, copy.title());
        session_.showSaved(viewed.view);
    }
    // An undo that went back past this would throw the work away.
    session_.document().history().clear();
    session_.messages().say(tr("Recovered the unsaved work."));
    // The old copies go only once there are new ones.
    background_.cancel();
    store_->write();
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
            attempt(parent, box.windowTitle(), [&] { recover(copies, parent); });
        // The copies of an earlier crash would replace these, so they wait for the next start.
        return;
    }
}

namespace {

constexpr auto kCauseOfRestart = "HILLHOP_CAUSE_OF_RESTART";

}  // namespace

void restartAfter(const Text& problem, const Recovery& recovery) {
    std::cerr << "hillhop: " << problem.english() << '\n';
    try {
        recovery.keepAndRelease();
    } catch (const Error& error) {
        std::cerr << "hillhop: " << error.what() << '\n';
    }
    qputenv(kCauseOfRestart, shown(problem).toLocal8Bit());
    const QByteArray program = QFile::encodeName(QCoreApplication::applicationFilePath());
    execl(program.constData(), program.constData(), nullptr);
    std::_Exit(2);
}

void explainRestart(QWidget& window) {
    const QString cause = qEnvironmentVariable(kCauseOfRestart);
    if (cause.isEmpty()) return;
    qunsetenv(kCauseOfRestart);
    QMessageBox box(
        QMessageBox::Warning, shown(Text::tr("Script")),
        shown(Text::tr(
            "Hillhop has restarted to get out of a script, and has kept any unsaved work.")),
        QMessageBox::Ok, &window);
    box.setTextFormat(Qt::PlainText);
    box.setText(box.text() + "\n\n" + cause);
    box.exec();
}

}  // namespace hillhop
