#include "widgets/session/player.hpp"

#include <QGuiApplication>
#include <QScreen>

namespace hillhop {
namespace {

/// After a stall, playback goes on from where it was rather than leaping ahead.
constexpr double kLongestTickMillis = 100;

void recordHold(Scene& scene, Hold hold) {
    scene.clearHolds({hold.from, kLastFrame});
    scene.addHold(hold);
}

}  // namespace

Player::Player(Document& document)
    : document_(document),
      run_(document.scene()),
      moment_(std::make_shared<const Moment>(run_, 0)) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Player::tick);
    connect(&document, &Document::sceneChanged, this, &Player::takeScene);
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
    const auto phaseCount = [this](FrameIndex frame) {
        return run_.at(frame).model().phases().size();
    };
    // A whole frame stands after its own phases, and before those of the next.
    const std::size_t count = phaseCount(frame_);
    const std::size_t place = instant_.phase.value_or(count);
    if (direction > 0 && place + 1 < count) {
        seek(frame_, place + 1);
    } else if (direction > 0) {
        seek(frame_ + 1, 0);
    } else if (place > 0) {
        seek(frame_, place - 1);
    } else if (frame_ > 0) {
        const std::size_t earlier = phaseCount(frame_ - 1);
        seek(frame_ - 1, earlier > 0 ? std::optional(earlier - 1) : std::nullopt);
    }
}

void Player::setButtonDown(bool down) {
    if (down && !pressedAt_) {
        pressedAt_ = frame_;
        takeScene({});
    } else if (!down && pressedAt_) {
        // The quickest tap counts for a step, but a click on a paused picture records nothing.
        const FrameIndex from = *pressedAt_;
        const Hold hold{from, std::max(frame_, isPlaying() ? from + 1 : from)};
        pressedAt_.reset();
        if (hold.to > hold.from) {
            document_.change(tr("Hold"), [&](Scene& scene) { recordHold(scene, hold); });
        }
        takeScene({});
    }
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
    run_.setScene(std::move(scene));
    moment_.reset();
    show(goTo.value_or(frame_), goTo ? Instant{} : instant_);
}

void Player::tick() {
    const double millis =
        std::min(static_cast<double>(clock_.nsecsElapsed()) / 1e6, kLongestTickMillis);
    clock_.start();
    const Playhead& playhead = moment_->playhead;
    const double frameMillis = playhead.values().number(playhead.scene().kind().frameMillis());
    const double blend = instant_.blend + speed_ * millis / frameMillis;
    const double passed = std::max(0.0, std::ceil(blend - 1));
    show(frame_ + static_cast<FrameIndex>(passed), {.blend = blend - passed});
}

void Player::show(FrameIndex frame, Instant instant) {
    const bool isNew = !moment_ || frame != frame_;
    if (isNew) moment_ = std::make_shared<const Moment>(run_, frame);
    if (instant.phase && *instant.phase >= moment_->playhead.model().phases().size())
        instant.phase.reset();
    const bool differs = isNew || instant.phase != instant_.phase;
    frame_ = frame;
    instant_ = instant;
    furthest_ = std::max(furthest_, frame);
    if (differs) emit momentChanged();
    emit moved();
}

}  // namespace hillhop
