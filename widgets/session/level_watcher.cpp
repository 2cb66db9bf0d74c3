#include "widgets/session/level_watcher.hpp"

#include <QFileInfo>

#include "core/io/scenes/given.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

bool isOfLevel(std::string_view key) {
    return key == "terrain.kind" || key == "terrain.points" || key == "terrain.paths" ||
           key == "surfaces" || key == "zones";
}

}  // namespace

LevelWatcher::LevelWatcher(Document& document, Messages& messages, Announce announce)
    : document_(document),
      messages_(messages),
      announce_(std::move(announce)),
      file_([this] { reload(); }),
      reading_([this](const Text& problem) {
          messages_.refuse(
              shown(Text::tr("%1: %2")).arg(QFileInfo(file_.path()).fileName(), shown(problem)));
      }) {}

void LevelWatcher::follow(const QString& path, GroundReader reader) {
    stop();
    file_.follow(path);
    reader_ = std::move(reader);
    taken_ = document_.scene()->start();
}

void LevelWatcher::stop() {
    file_.stop();
    reading_.cancel();
    waiting_.reset();
}

QString LevelWatcher::waitingFile() const {
    return waiting_ ? QFileInfo(file_.path()).fileName() : QString();
}

bool LevelWatcher::hasGroundOf(const Values& values) const {
    const Scene& scene = *document_.scene();
    return std::ranges::none_of(paramsThatDiffer(scene.start(), values),
                                [&](ParamId id) { return isOfLevel(scene.schema()[id].key); });
}

void LevelWatcher::reload() {
    if (!document_.scene()->kind().ground) return;
    reading_.start([this, reader = reader_,
                    values = document_.scene()->start()](Job& /*job*/) mutable -> Delivery {
        reader(values);
        return [this, values] {
            if (!document_.scene()->kind().ground || hasGroundOf(values)) return;
            if (hasGroundOf(taken_)) return take(values);
            waiting_ = values;
            announce_(Change::SourceFile);
        };
    });
}

void LevelWatcher::answer(bool replaces) {
    const std::optional<Values> read = std::exchange(waiting_, std::nullopt);
    if (!replaces) return stop();
    if (read && document_.scene()->kind().ground) take(*read);
}

void LevelWatcher::take(const Values& read) {
    const QString name = QFileInfo(file_.path()).fileName();
    const bool isTaken = document_.change(tr("Reload %1").arg(name), [&](Scene& scene) {
        // The other values may have been tuned since the file was read.
        Values values = read;
        for (const ParamId id : paramsThatDiffer(read, scene.start())) {
            if (scene.schema()[id].isScalar() && !isOfLevel(scene.schema()[id].key))
                values.set({id}, scene.start().number({id}));
        }
        scene.setStart(std::move(values));
    });
    if (!isTaken) return;
    taken_ = document_.scene()->start();
    messages_.say(tr("Reloaded %1.").arg(name));
}

}  // namespace hillhop
