#include "widgets/session/player.hpp"

#include <QGuiApplication>
#include <QScreen>

#include "core/analysis/event_search.hpp"

namespace hillhop {
namespace {

/// After a stall, playback goes on from where it was rather than leaping ahead.
constexpr double kLongestTickMillis = 100;

constexpr std::size_t kLastPhase = std::numeric_limits<std::size_t>::max();

void recordHold(Scene& scene, Hold hold) {
    scene.clearHolds({hold.from, kLastFrame});
    scene.addHold(hold);
}

}  // namespace

Player::Player(Document& document, ViewStore& views, FrameLoader& loader, Messages& messages,
               Announce announce)
    : document_(document),
      views_(views),
      loader_(loader),
      messages_(messages),
      announce_(std::move(announce)) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout([this] { tick(); });
}

QString Player::pausedHint() {
    return tr("Paused. Space plays, and → steps with the button held.");
}

Instant Player::instant() const {
    if (loader_.isBusy()) return {};
    const std::optional<std::size_t> phase = views_.state().phase;
    const std::size_t count = loader_.phases().size();
    return {phase && count > 0 ? std::optional(std::min(*phase, count - 1)) : std::nullopt, blend_};
}

SharedScene Player::playedScene() const {
    if (!pressedAt_) return document_.scene();
    auto pressed = std::make_shared<Scene>(*document_.scene());
    recordHold(*pressed, {*pressedAt_, kLastFrame});
    return pressed;
}

void Player::setPausesOn(EventSet types) {
    pausesOn_ = std::move(types);
    announce_(Change::Playback);
}

void Player::setLoop(std::optional<FrameRange> loop) {
    loop_ = loop && loop->from < loop->to ? loop : std::nullopt;
    announce_(Change::Playback);
}

void Player::setPlaying(bool playing) {
    if (playing == isPlaying()) return;
    if (playing && frame() >= lastFrame()) seek(0);
    // Playback skips this frame's remaining phases, so first stop at any pausing note among them.
    if (const std::optional<RunPoint> pause = playing ? nextPause(frame()) : std::nullopt) {
        pauseAt(*pause);
        return;
    }
    if (playing) {
        const double rate = std::max(30.0, QGuiApplication::primaryScreen()->refreshRate());
        timer_.start(static_cast<int>(1000 / rate));
        clock_.start();
        if (messages_.text() == pausedHint()) messages_.clear();
    } else {
        timer_.stop();
    }
    show(frame(), {});
    announce_(Change::Playback);
}

void Player::playFromStart() {
    const auto pausesAtOnce = [](const Note& note) {
        return note.pauses && note.frames.from == 0 && note.phase.empty();
    };
    setPlaying(std::ranges::none_of(document_.scene()->annotations().notes, pausesAtOnce));
}

void Player::setSpeed(double speed) {
    views_.change([&](ViewState& view) { view.speed = ViewState::kSpeeds.clamp(speed); });
}

void Player::seek(FrameIndex frame, std::optional<std::size_t> phase) {
    frame = std::clamp<FrameIndex>(frame, 0, lastFrame());
    if (frame < this->frame()) setButtonDown(false);
    show(frame, {.phase = phase});
}

void Player::stayWithinRun() {
    furthest_ = std::min(furthest_, lastFrame());
    if (frame() > lastFrame()) seek(lastFrame());
}

void Player::startAt(FrameIndex frame) {
    pressedAt_.reset();
    furthest_ = 0;
    show(frame, {});
}

void Player::stepFrame(int direction) {
    setPlaying(false);
    seek(frame() + direction);
}

void Player::stepPhase(int direction) {
    setPlaying(false);
    if (loader_.isBusy()) return;
    // A whole frame stands after its own phases, and before those of the next.
    const std::size_t count = loader_.phases().size();
    const std::size_t place = instant().phase.value_or(count);
    if (direction > 0 && place + 1 < count) {
        seek(frame(), place + 1);
    } else if (direction > 0) {
        seek(frame() + 1, frame() < lastFrame() ? std::optional<std::size_t>(0) : std::nullopt);
    } else if (place > 0) {
        seek(frame(), place - 1);
    } else if (frame() > 0) {
        seek(frame() - 1, kLastPhase);
    }
}

void Player::stepToEvent(int direction, const Overview& overview) {
    setPlaying(false);
    const auto find = [&](Run& run) {
        return findEvent(run, overview, frame(), direction, EventSet(run.scene()->kind().events),
                         forAtMost(std::chrono::milliseconds(200)));
    };
    const std::optional<FrameIndex> found = loader_.isBusy() ? std::nullopt : loader_.search(find);
    found ? seek(*found) : messages_.say(tr("There is no event within reach."));
}

void Player::stepToNote(int direction) {
    const std::optional<Stop> stop = stopNextTo(loader_.stops(), point(), direction);
    if (stop) {
        pauseAt(stop->at);
    } else {
        messages_.say(direction > 0 ? tr("There is no later note.")
                                    : tr("There is no earlier note."));
    }
}

std::optional<RunPoint> Player::nextPause(FrameIndex last) const {
    for (const Stop& stop : loader_.stops()) {
        if (stop.pauses && point().isBefore(stop.at) && stop.at.frame <= last) return stop.at;
    }
    return std::nullopt;
}

void Player::pauseAt(RunPoint point) {
    setPlaying(false);
    seek(point.frame, point.phase);
}

void Player::setButtonDown(bool down) {
    if (down && !pressedAt_) {
        pressedAt_ = lastPressedAt_ = frame();
        press_ = document_.newGesture();
        announce_(Change::Press);
        if (!isPlaying()) messages_.say(pausedHint());
    } else if (!down && pressedAt_) {
        // The quickest tap counts for a step, but a click on a paused picture records nothing.
        const FrameIndex from = *pressedAt_;
        const Hold hold{from, std::max(frame(), isPlaying() ? from + 1 : from)};
        pressedAt_.reset();
        if (hold.to > hold.from) {
            document_.change(
                tr("Hold"), [&](Scene& scene) { recordHold(scene, hold); }, press_);
        }
        announce_(Change::Press);
    }
}

void Player::resumeHold() {
    pressedAt_ = std::min(lastPressedAt_, frame());
    announce_(Change::Press);
}

void Player::tick() {
    const double millis =
        std::min(static_cast<double>(clock_.nsecsElapsed()) / 1e6, kLongestTickMillis);
    clock_.start();
    if (loader_.isBusy()) return;
    const Playhead& playhead = moment()->playhead;
    const double frameMillis = playhead.values().number(playhead.scene().kind().frameMillis());
    const double blend = blend_ + speed() * millis / frameMillis;
    const double passed = std::max(0.0, std::ceil(blend - 1));
    const FrameIndex next = frame() + static_cast<FrameIndex>(passed);

    const std::optional<RunPoint> note = nextPause(loop_ ? std::min(next, loop_->to) : next);
    if (next > frame() && !pausesOn_.empty()) {
        const std::optional<FrameIndex> event = loader_.search(
            [&](Run& run) { return eventBetween(run, frame() + 1, next, 1, pausesOn_); });
        if (event && (!note || *event < note->frame)) pauseAt({*event});
        if (!isPlaying()) return;
    }
    if (note) {
        pauseAt(*note);
    } else if (loop_ && next > std::min(loop_->to, lastFrame())) {
        seek(loop_->from);
    } else if (next > lastFrame()) {
        pauseAt({lastFrame()});
        messages_.say(tr("The log ends here. Space plays it again."));
    } else {
        show(next, {.blend = blend - passed});
    }
}

void Player::show(FrameIndex frame, Instant instant) {
    blend_ = instant.blend;
    furthest_ = std::max(furthest_, frame);
    views_.change([&](ViewState& view) {
        view.frame = frame;
        view.phase = instant.phase;
    });
    announce_(Change::Picture);
}

}  // namespace hillhop
