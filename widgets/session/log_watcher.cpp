#include "widgets/session/log_watcher.hpp"

#include "core/base/errors.hpp"
#include "core/io/logs/growing_log.hpp"
#include "core/io/scenes/given.hpp"
#include "core/io/text_file.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

LogWatcher::LogWatcher(Document& document, Player& player, Messages& messages, Announce announce)
    : document_(document),
      player_(player),
      messages_(messages),
      announce_(std::move(announce)),
      file_([this] { read(false); }),
      reading_([this](const Text& problem) { messages_.refuse(shown(problem)); }) {
    // Once the game has ended, all of its log is studied, and a log that cannot be read is an
    // error.
    quiet_.setSingleShot(true);
    quiet_.setInterval(std::chrono::seconds(1));
    quiet_.callOnTimeout([this] { read(true); });
}

void LogWatcher::follow(LogSource source, LogFindings findings) {
    quiet_.stop();
    reading_.cancel();
    growing_.reset();
    source_ = std::move(source);
    findings_ = std::move(findings);
    if (findings_.hasOwnFloor) noteFloor();
    gesture_ = document_.newGesture();
    file_.follow(toQString(pathName(source_.path)));
    announce_(Change::SourceFile);
}

void LogWatcher::stop() {
    file_.stop();
    quiet_.stop();
    reading_.cancel();
    findings_ = {};
    ownGround_.reset();
    setByUser_.clear();
}

GivenParams LogWatcher::given() const {
    const Scene& scene = *document_.scene();
    const Origin& origin = document_.draft().origin;
    const GivenParams sinceFloor =
        paramsThatDiffer(scene.start(), ownGround_.value_or(origin.saved->start()));
    GivenParams given = origin.given;
    for (const ParamId id : paramsThatDiffer(scene.start(), origin.saved->start())) {
        const bool isOfGround = scene.schema()[id].key.starts_with("terrain.");
        if (isOfGround ? sinceFloor.contains(id) : setByUser_.contains(id)) given.insert(id);
    }
    return given;
}

bool LogWatcher::hasOwnFloor() const {
    return ownGround_ && !LogSource().choicesFor(*document_.scene(), given()).hasGround;
}

void LogWatcher::takeBack(Scene& scene) const {
    if (findings() == nullptr) return;
    LogFindings former = findings_;
    std::erase_if(former.values, [&](const FoundValue& found) {
        return scene.start().number(found.address) != found.value;
    });
    for (FoundValue& found : former.values) found.value = found.former;
    former.applyTo(scene);
}

const LogFindings* LogWatcher::findings() const {
    const Scene& scene = *document_.scene();
    const bool isFollowed = !file_.path().isEmpty() && scene.model()->playsLog() &&
                            scene.log().name == logNameOf(source_.path);
    return isFollowed ? &findings_ : nullptr;
}

void LogWatcher::read(bool isWhole) {
    if (findings() == nullptr) return;
    if (!isWhole) quiet_.start();
    if (reading_.isBusy()) return file_.retry();
    Scene scene = *document_.scene();
    takeBack(scene);
    reading_.start([this, isWhole, scene, source = source_, given = given(),
                    former = growing_](Job& /*job*/) -> Delivery {
        if (former && !isWhole) {
            auto growing = std::make_shared<GrowingLog>(*former);
            if (const std::optional<Log> log = growing->readNew()) {
                return [this, growing, log] {
                    growing_ = growing;
                    grow(*log);
                };
            }
        }
        try {
            auto growing =
                std::make_shared<GrowingLog>(source.path, source.choicesFor(scene, given));
            return [this, growing, read = LogImport(source, growing->readAll(), scene, given)] {
                growing_ = growing;
                take(read);
            };
        } catch (const InputError& error) {
            // A game that has just begun has written no row yet.
            if (!isWhole) return [] {};
            throw InputError(logNameOf(source.path), error.message());
        }
    });
}

void LogWatcher::take(const LogImport& read) {
    if (findings() == nullptr) return;
    const QString name = toQString(read.table.log.name);
    keepingFrame([&] {
        const auto reload = [&](Scene& scene) {
            takeBack(scene);
            if (!holdsOf(scene.log()).empty()) scene.setHolds({});
            read.applyTo(scene);
        };
        if (!document_.change(tr("Reload %1").arg(name), reload, gesture_)) return;
        findings_ = read.findings;
        if (read.floor != LogFloor::OfScene) noteFloor();
        messages_.say(tr("Reloaded %1.").arg(name));
        announce_(Change::SourceFile);
    });
}

void LogWatcher::grow(const Log& log) {
    if (findings() != nullptr) keepingFrame([&] { document_.renewLog(log); });
}

void LogWatcher::keepingFrame(const std::function<void()>& change) {
    if (player_.frame() != shownFrame_) wantedFrame_ = player_.frame();
    change();
    const FrameIndex reached = std::min(wantedFrame_, document_.scene()->lastFrame());
    if (!player_.isPlaying() && player_.frame() != reached) player_.seek(reached);
    shownFrame_ = player_.frame();
}

}  // namespace hillhop
