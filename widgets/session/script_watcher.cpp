#include "widgets/session/script_watcher.hpp"

#include <QFileInfo>

#include "core/analysis/report.hpp"
#include "core/io/scenes/scene_scripts.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

namespace {

/// An editor may empty a file before it writes it.
constexpr std::chrono::milliseconds kSavingTime(120);
constexpr FrameIndex kFramesReplayed = 300;

}  // namespace

ScriptWatcher::ScriptWatcher(Document& document, Messages& messages, Announce announce)
    : document_(document),
      messages_(messages),
      announce_(std::move(announce)),
      reading_([this](const Text& problem) {
          setProblem(problem);
          messages_.refuse(shown(problem));
      }),
      replaying_([this](const Text& problem) { messages_.refuse(shown(problem)); }) {
    settle_.setSingleShot(true);
    settle_.setInterval(kSavingTime);
    QObject::connect(&settle_, &QTimer::timeout, &settle_, [this] { reload(); });
    QObject::connect(&files_, &QFileSystemWatcher::fileChanged, &settle_,
                     qOverload<>(&QTimer::start));
    // Many editors save by replacing the file, which only the folder's watch reports.
    QObject::connect(&files_, &QFileSystemWatcher::directoryChanged, &settle_, [this] {
        if (files_.files().isEmpty() && QFileInfo::exists(path_)) settle_.start();
    });
}

void ScriptWatcher::open(const QString& path) {
    const Script script = openScript(toPath(path).string());
    if (document_.change(tr("Open %1").arg(toQString(script.name())),
                         [&](Scene& scene) { useScript(scene, script); }))
        follow(path);
}

void ScriptWatcher::follow(const QString& path) {
    stop();
    const QFileInfo file(path);
    path_ = file.absoluteFilePath();
    name_ = scriptOf(*document_.scene()).name();
    files_.addPaths({path_, file.absolutePath()});
    announce_(Change::ScriptFile);
    checkReplay();
}

void ScriptWatcher::stop() {
    settle_.stop();
    reading_.cancel();
    replaying_.cancel();
    for (const QString& watched : files_.files() + files_.directories()) files_.removePath(watched);
    path_.clear();
    setProblem({});
}

QString ScriptWatcher::path() const {
    return scriptOf(*document_.scene()).name() == name_ ? path_ : QString();
}

void ScriptWatcher::reload() {
    if (!QFileInfo::exists(path_)) return;
    if (files_.files().isEmpty()) files_.addPath(path_);
    // Loading runs the script's top level, which may take seconds.
    reading_.start([this, file = toPath(path_).string()](Job& /*job*/) -> Delivery {
        return [this, script = openScript(file)] { take(script); };
    });
}

void ScriptWatcher::take(const Script& script) {
    if (path().isEmpty()) return;
    setProblem({});
    const QString name = toQString(script.name());
    const bool isTaken = document_.change(tr("Reload %1").arg(name), [&](Scene& scene) {
        // Keep the chosen model, since by now the script may run only as a ghost.
        const Address model = scene.kind().model();
        const double chosen = scene.start().number(model);
        useScript(scene, script);
        scene.change(model, chosen);
    });
    if (!isTaken) return;
    messages_.say(tr("Reloaded %1.").arg(name));
    checkReplay();
}

void ScriptWatcher::setProblem(Text problem) {
    problem_ = std::move(problem);
    announce_(Change::ScriptFile);
}

void ScriptWatcher::checkReplay() {
    replaying_.start([this, scene = document_.scene()](Job& /*job*/) -> Delivery {
        return [this, warning = replayWarning(scene, kFramesReplayed)] {
            if (warning) messages_.refuse(shown(*warning));
        };
    });
}

}  // namespace hillhop
