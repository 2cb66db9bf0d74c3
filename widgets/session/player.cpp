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

Player::Player(Document& document)
    : document_(document),
      ghosts_{{&document.scene()->kind(), {}}},
      lanes_{document.scene()},
      loader_(document.scene()) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Player::tick);
    connect(&document, &Document::sceneChanged, this, &Player::takeScene);
    connect(&loader_, &FrameLoader::arrived, this, [this] { present(true); });
    show(0, {});
}

void Player::setGhosts(std::vector<Ghost> ghosts) {
    ghosts_[&lanes_.front()->kind()] = std::move(ghosts);
    takeScene({});
}

void Player::setAllGhosts(Ghosts ghosts) {
    ghosts_ = std::move(ghosts);
    takeScene({});
}

void Player::setLoop(std::optional<FrameRange> loop) {
    loop_ = loop && loop->from < loop->to ? loop : std::nullopt;
    emit playbackChanged();
}

void Player::setPlaying(bool playing) {
    if (playing == isPlaying()) return;
    if (playing) {
        const double rate = std::max(30.0, QGuiApplication::primaryScreen()->refreshRate());
        timer_.start(static_cast<int>(1000 / rate));
        clock_.start();
    } else {
        timer_.stop();
    }
    show(frame_, {});
    emit playbackChanged();
}

void Player::setSpeed(double speed) {
    speed_ = kSpeeds.clamp(speed);
    emit playbackChanged();
}

void Player::seek(FrameIndex frame, std::optional<std::size_t> phase) {
    frame = std::clamp<FrameIndex>(frame, 0, kLastFrame);
    if (frame < frame_) setButtonDown(false);
    show(frame, {.phase = phase});
}

void Player::stepFrame(int direction) {
    setPlaying(false);
    seek(frame_ + direction);
}

void Player::stepPhase(int direction) {
    setPlaying(false);
    if (loader_.isBusy()) return;
    // A whole frame stands after its own phases, and before those of the next.
    const std::size_t count = moment()->playhead.model().phases().size();
    const std::size_t place = instant_.phase.value_or(count);
    if (direction > 0 && place + 1 < count) {
        seek(frame_, place + 1);
    } else if (direction > 0) {
        seek(frame_ + 1, 0);
    } else if (place > 0) {
        seek(frame_, place - 1);
    } else if (frame_ > 0) {
        seek(frame_ - 1, kLastPhase);
    }
}

bool Player::stepToEvent(int direction, const Overview& overview) {
    setPlaying(false);
    if (loader_.isBusy()) return false;
    const std::optional<FrameIndex> found =
        findEvent(loader_.takeMainRun(), overview, frame_, direction, EventSet().set(),
                  forAtMost(std::chrono::milliseconds(200)));
    if (found) seek(*found);
    return found.has_value();
}

void Player::setButtonDown(bool down) {
    if (down && !pressedAt_) {
        pressedAt_ = lastPressedAt_ = frame_;
        press_ = document_.newGesture();
        takeScene({});
        if (!isPlaying()) emit pressedWhilePaused();
    } else if (!down && pressedAt_) {
        // The quickest tap counts for a step, but a click on a paused picture records nothing.
        const FrameIndex from = *pressedAt_;
        const Hold hold{from, std::max(frame_, isPlaying() ? from + 1 : from)};
        pressedAt_.reset();
        if (hold.to > hold.from) {
            document_.change(
                tr("Hold"), [&](Scene& scene) { recordHold(scene, hold); }, press_);
        }
        takeScene({});
    }
}

void Player::resumeHold() {
    pressedAt_ = std::min(lastPressedAt_, frame_);
    takeScene({});
}

void Player::takeScene(std::optional<FrameIndex> goTo) {
    SharedScene scene = document_.scene();
    if (goTo) {
        pressedAt_.reset();
        furthest_ = 0;
    }
    if (pressedAt_) {
        auto pressed = std::make_shared<Scene>(*scene);
        recordHold(*pressed, {*pressedAt_, kLastFrame});
        scene = std::move(pressed);
    }
    if (&scene->kind() != &lanes_.front()->kind()) pausesOn_.reset();
    lanes_ = lanesOf(scene, ghosts_[&scene->kind()]);
    loader_.setLanes(lanes_);
    isCurrent_ = false;
    // First, so that all who hear of the new moment find an overview of the same lanes.
    emit lanesChanged();
    show(goTo.value_or(frame_), goTo ? Instant{} : wanted_);
}

void Player::tick() {
    const double millis =
        std::min(static_cast<double>(clock_.nsecsElapsed()) / 1e6, kLongestTickMillis);
    clock_.start();
    if (loader_.isBusy()) return;
    const Playhead& playhead = moment()->playhead;
    const double frameMillis = playhead.values().number(playhead.scene().kind().frameMillis());
    const double blend = wanted_.blend + speed_ * millis / frameMillis;
    const double passed = std::max(0.0, std::ceil(blend - 1));
    const FrameIndex next = frame_ + static_cast<FrameIndex>(passed);

    if (next > frame_ && pausesOn_.any()) {
        if (const auto event =
                eventBetween(loader_.takeMainRun(), frame_ + 1, next, 1, pausesOn_)) {
            seek(*event);
            setPlaying(false);
            return;
        }
    }
    if (loop_ && next > loop_->to) {
        seek(loop_->from);
    } else {
        show(next, {.blend = blend - passed});
    }
}

void Player::show(FrameIndex frame, Instant instant) {
    const bool isNew = !isCurrent_ || frame != frame_;
    frame_ = frame;
    wanted_ = instant;
    furthest_ = std::max(furthest_, frame);
    isCurrent_ = true;
    if (isNew) loader_.request(frame);
    present(isNew);
}

void Player::present(bool isNew) {
    Instant instant = loader_.isBusy() ? Instant{} : wanted_;
    if (instant.phase) {
        const std::size_t count = moment()->playhead.model().phases().size();
        instant.phase =
            count > 0 ? std::optional(std::min(*instant.phase, count - 1)) : std::nullopt;
    }
    const bool differs = isNew || instant.phase != instant_.phase;
    instant_ = instant;
    if (differs) emit momentChanged();
    emit moved();
}

}  // namespace hillhop
