#pragma once

#include <atomic>

#include "core/timeline/ghost.hpp"
#include "core/timeline/moment.hpp"
#include "widgets/session/background.hpp"

namespace hillhop {

/// Produces one frame of the main run and its ghosts: at once if that is quick, and otherwise off
/// the window's thread, while the last frame stays on view.
class FrameLoader : public QObject {
    Q_OBJECT

public:
    explicit FrameLoader(const SharedScene& scene);

    /// The main run's first.
    [[nodiscard]] const std::vector<SharedMoment>& moments() const { return moments_; }
    [[nodiscard]] bool isBusy() const { return background_.isBusy(); }
    /// 0 to 1, while busy.
    [[nodiscard]] double progress() const { return progress_; }

    void setLanes(const std::vector<SharedScene>& lanes);
    /// If it is busy afterwards, `arrived` follows.
    void request(FrameIndex frame);
    /// Stops any work, so that the main run can be used.
    Run& takeMainRun();

signals:
    void arrived();

private:
    /// Empty if `proceed` gives up.
    std::vector<SharedMoment> captureAll(FrameIndex frame, const Proceed& proceed);

    std::vector<Run> runs_;
    std::vector<SharedMoment> moments_;
    std::vector<SharedMoment> captured_;
    std::atomic<double> progress_ = 0;
    Background background_;  ///< last, so that it stops before the rest is destroyed
};

}  // namespace hillhop
