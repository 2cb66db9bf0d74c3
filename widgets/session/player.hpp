#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <map>

#include "core/analysis/overview.hpp"
#include "widgets/session/document.hpp"
#include "widgets/session/frame_loader.hpp"

namespace hillhop {

/// Which moment of the document's run is on view, and how that moves.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr Interval kSpeeds{1.0 / 16, 16};

    explicit Player(Document& document);

    [[nodiscard]] const FrameLoader& loader() const { return loader_; }
    /// While the loader is busy, an earlier one.
    [[nodiscard]] const SharedMoment& moment() const { return loader_.moments().front(); }
    /// The scenes that are running: the document's with any live press, then the ghosts'.
    [[nodiscard]] const std::vector<SharedScene>& lanes() const { return lanes_; }
    /// Each kind of scene keeps its own.
    using Ghosts = std::map<const SceneKind*, std::vector<Ghost>>;
    [[nodiscard]] const Ghosts& allGhosts() const { return ghosts_; }
    void setAllGhosts(Ghosts ghosts);
    [[nodiscard]] const std::vector<Ghost>& ghosts() const {
        return ghosts_.at(&lanes_.front()->kind());
    }
    void setGhosts(std::vector<Ghost> ghosts);

    [[nodiscard]] FrameIndex frame() const { return frame_; }
    [[nodiscard]] const Instant& instant() const { return instant_; }
    /// The furthest frame that has been on view.
    [[nodiscard]] FrameIndex furthest() const { return furthest_; }

    [[nodiscard]] bool isPlaying() const { return timer_.isActive(); }
    [[nodiscard]] double speed() const { return speed_; }
    void setPlaying(bool playing);
    void setSpeed(double speed);

    void seek(FrameIndex frame, std::optional<std::size_t> phase = {});
    /// These pause. `direction` is 1 or -1.
    void stepFrame(int direction);
    void stepPhase(int direction);
    /// Returns false if there is none within reach.
    bool stepToEvent(int direction, const Overview& overview);

    /// Playback goes back to its start on passing its end.
    [[nodiscard]] const std::optional<FrameRange>& loop() const { return loop_; }
    void setLoop(std::optional<FrameRange> loop);
    [[nodiscard]] const EventSet& pausesOn() const { return pausesOn_; }
    void setPausesOn(const EventSet& types) { pausesOn_ = types; }

    /// The game's one button. A press records from the viewed frame on, over any later holds.
    void setButtonDown(bool down);
    /// The last release did not really happen: its hold goes on.
    void resumeHold();

signals:
    /// The picture is out of date.
    void moved();
    /// Another frame, phase or scene is on view: all but the blend between frames.
    void momentChanged();
    void playbackChanged();
    void lanesChanged();
    void pressedWhilePaused();

private:
    void takeScene(std::optional<FrameIndex> goTo);
    void tick();
    void show(FrameIndex frame, Instant instant);
    void present(bool isNew);

    Document& document_;
    Ghosts ghosts_;
    std::vector<SharedScene> lanes_;
    FrameLoader loader_;
    bool isCurrent_ = false;  ///< the loader has, or is making, this frame of these lanes
    FrameIndex frame_ = 0;
    Instant wanted_;
    Instant instant_;  ///< as far as the moment on view allows
    FrameIndex furthest_ = 0;
    std::optional<FrameIndex> pressedAt_;  ///< the hold joins the document on release
    FrameIndex lastPressedAt_ = 0;
    Gesture press_ = Gesture::None;
    std::optional<FrameRange> loop_;
    EventSet pausesOn_;
    double speed_ = 1;
    QTimer timer_;
    QElapsedTimer clock_;
};

}  // namespace hillhop
