#pragma once

#include "core/sim/timeline/ghost.hpp"
#include "core/sim/timeline/lesson.hpp"
#include "core/sim/timeline/moment.hpp"
#include "widgets/session/background.hpp"
#include "widgets/session/change.hpp"

namespace hillhop {

/// Replays the main run and its ghosts to one frame: at once if that is quick, and otherwise on a
/// worker thread. The previous frame stays on view meanwhile, and also if a run fails.
class FrameLoader {
public:
    FrameLoader(Announce announce, OnFailure onFailure);

    /// The loaded frame of each lane.
    [[nodiscard]] const std::vector<SharedMoment>& moments() const { return moments_; }
    /// The phases of the main run's moment.
    [[nodiscard]] const std::vector<Phase>& phases() const { return phases_; }
    /// Where the notes of the main run first show.
    [[nodiscard]] const std::vector<Stop>& stops() const { return stops_; }
    [[nodiscard]] bool isBusy() const { return background_.isBusy(); }
    [[nodiscard]] double progress() const { return background_.progress(); }

    void setLanes(const Lanes& lanes);
    /// Does nothing if this frame is loaded, or on its way.
    void request(FrameIndex frame);
    /// Runs `find` on the main run, synchronously. Returns nothing if the run fails.
    std::optional<FrameIndex> search(const std::function<std::optional<FrameIndex>(Run&)>& find);

private:
    void loadInBackground(FrameIndex frame);
    void take(std::vector<SharedMoment> moments);

    Announce announce_;
    OnFailure onFailure_;
    std::vector<Run> runs_;
    std::optional<FrameIndex> requested_;
    std::vector<SharedMoment> moments_;
    std::vector<Phase> phases_;
    std::vector<Stop> stops_;
    Background background_;
};

}  // namespace hillhop
