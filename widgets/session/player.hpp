#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include "core/timeline/moment.hpp"
#include "widgets/session/document.hpp"

namespace hillhop {

/// Which moment of the document's run is on view, and how that moves.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr Interval kSpeeds{1.0 / 16, 16};

    explicit Player(Document& document);

    [[nodiscard]] const std::shared_ptr<const Moment>& moment() const { return moment_; }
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

    /// The game's one button. A press records from the viewed frame on, over any later holds.
    void setButtonDown(bool down);

signals:
    /// The picture is out of date.
    void moved();
    /// Another frame, phase or scene is on view: all but the blend between frames.
    void momentChanged();
    void playbackChanged();

private:
    void takeScene(std::optional<FrameIndex> goTo);
    void tick();
    void show(FrameIndex frame, Instant instant);

    Document& document_;
    Run run_;
    std::shared_ptr<const Moment> moment_;
    FrameIndex frame_ = 0;
    Instant instant_;
    FrameIndex furthest_ = 0;
    std::optional<FrameIndex> pressedAt_;  ///< the hold joins the document on release

    double speed_ = 1;
    QTimer timer_;
    QElapsedTimer clock_;
};

}  // namespace hillhop
