#include "widgets/session/script_watcher.hpp"

#include "core/analysis/report.hpp"
#include "core/io/scenes/scene_scripts.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

namespace {

constexpr FrameIndex kFramesReplayed = 300;

}  // namespace

ScriptWatcher::ScriptWatcher(Document& document, Messages& messages, Announce announce)
    : document_(document),
      messages_(messages),
      announce_(std::move(announce)),
      file_([this] { reload(); }),
      reading_([this](const Text& problem) {
          setProblem(problem);
          messages_.refuse(shown(problem));
      }),
      replaying_([this](const Text& problem) { messages_.refuse(shown(problem)); }) {}

void ScriptWatcher::open(const QString& path) {
    const Script script = openScript(toPath(path).string());
    if (document_.change(tr("Open %1").arg(toQString(script.name())),
                         [&](Scene& scene) { useScript(scene, script); }))
        follow(path);
}

void ScriptWatcher::follow(const QString& path) {
    stop();
    file_.follow(path);
    name_ = scriptOf(*document_.scene()).name();
    announce_(Change::ScriptFile);
    checkReplay();
}

void ScriptWatcher::stop() {
    file_.stop();
    reading_.cancel();
    replaying_.cancel();
    setProblem({});
}

QString ScriptWatcher::path() const {
    return scriptOf(*document_.scene()).name() == name_ ? file_.path() : QString();
}

void ScriptWatcher::reload() {
    // Loading runs the script's top level, which may take seconds.
    reading_.start([this, file = toPath(file_.path()).string()](Job& /*job*/) -> Delivery {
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
