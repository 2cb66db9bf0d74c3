#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTimer>

#include "core/analysis/overview.hpp"
#include "widgets/session/frame_loader.hpp"
#include "widgets/session/view_store.hpp"

namespace hillhop {

/// Moves the view through the run, and records the game's button. It owns the state of playback;
/// the frame, the phase and the speed belong to the view.
class Player {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Player)

public:
    Player(Document& document, ViewStore& views, FrameLoader& loader, Messages& messages,
           Announce announce);

    [[nodiscard]] FrameIndex frame() const { return views_.state().frame; }
    [[nodiscard]] double speed() const { return views_.state().speed; }
    /// The main run at the viewed frame or, while the loader is busy, at an earlier one.
    [[nodiscard]] const SharedMoment& moment() const { return loader_.moments().front(); }
    /// The phase and the blend on view, as far as that moment has them.
    [[nodiscard]] Instant instant() const;
    [[nodiscard]] RunPoint point() const { return {frame(), instant().phase}; }
    /// The furthest frame that has been on view.
    [[nodiscard]] FrameIndex furthest() const { return std::max(furthest_, frame()); }
    [[nodiscard]] FrameIndex lastFrame() const { return document_.scene()->lastFrame(); }
    [[nodiscard]] bool isPlaying() const { return timer_.isActive(); }
    /// The document's scene, with any press that is going on.
    [[nodiscard]] SharedScene playedScene() const;

    /// Playback pauses at each note that asks for that.
    void setPlaying(bool playing);
    /// Plays a scene that has just been opened, unless a note pauses it at once.
    void playFromStart();
    void setSpeed(double speed);
    void seek(FrameIndex frame, std::optional<std::size_t> phase = {});
    void pauseAt(RunPoint point);
    /// Goes back to the end of a run that has become shorter than the frame on view.
    void stayWithinRun();
    /// Goes to a frame of a run that has replaced the last one.
    void startAt(FrameIndex frame);

    // These pause. `direction` is 1 or -1.
    void stepFrame(int direction);
    void stepPhase(int direction);
    void stepToEvent(int direction, const Overview& overview);
    void stepToNote(int direction);

    /// The frames that playback repeats, if any.
    [[nodiscard]] const std::optional<FrameRange>& loop() const { return loop_; }
    void setLoop(std::optional<FrameRange> loop);
    [[nodiscard]] const EventSet& pausesOn() const { return pausesOn_; }
    void setPausesOn(EventSet types);

    /// The game's one button. A press records from the viewed frame on, over any later holds.
    void setButtonDown(bool down);
    [[nodiscard]] bool isButtonDown() const { return pressedAt_.has_value(); }
    /// Takes back the last release, which was only key auto-repeat, so that its hold goes on.
    void resumeHold();

private:
    static QString pausedHint();
    /// The first note after the point on view that pauses playback, up to the end of frame `last`.
    [[nodiscard]] std::optional<RunPoint> nextPause(FrameIndex last) const;
    void tick();
    void show(FrameIndex frame, Instant instant);

    Document& document_;
    ViewStore& views_;
    FrameLoader& loader_;
    Messages& messages_;
    Announce announce_;

    double blend_ = 1;
    FrameIndex furthest_ = 0;
    std::optional<FrameIndex> pressedAt_;  ///< the hold joins the document on release
    FrameIndex lastPressedAt_ = 0;
    Gesture press_ = Gesture::None;
    std::optional<FrameRange> loop_;
    EventSet pausesOn_;
    QTimer timer_;
    QElapsedTimer clock_;
};

}  // namespace hillhop
