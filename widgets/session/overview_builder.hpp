#pragma once

#include "core/analysis/overview_scan.hpp"
#include "widgets/session/background.hpp"
#include "widgets/session/player.hpp"

namespace hillhop {

/// Keeps the overview of the run up to date, off the window's thread when there is much to do, and
/// owns the stretch of time that the timeline and the plots show.
class OverviewBuilder {
public:
    OverviewBuilder(const Player& player, const Lanes& lanes, Announce announce,
                    OnFailure onFailure);

    [[nodiscard]] const Overview& overview() const { return scan_.overview(); }
    [[nodiscard]] bool isBusy() const { return background_.isBusy(); }
    /// The share of the work that is done, from 0 to 1.
    [[nodiscard]] double progress() const;

    /// The frames that the timeline can show: somewhat beyond the furthest one seen.
    [[nodiscard]] Interval extent() const;
    [[nodiscard]] Interval span() const { return zoomed_.value_or(extent()); }
    /// Zooms the timeline to `span`, or with none to the whole extent.
    void setSpan(std::optional<Interval> span);

    [[nodiscard]] double divergenceDistance() const { return divergenceDistance_; }
    void setDivergenceDistance(double pixels);

    void setLanes(const Lanes& lanes);
    /// Scrolls the span to the player's frame, if that has left it.
    void followPlayer();
    /// Starts scanning whatever the overview now lacks.
    void update();

private:
    void scanInBackground();

    const Player& player_;
    Announce announce_;
    OnFailure onFailure_;
    std::optional<Interval> zoomed_;
    double divergenceDistance_ = OverviewGoal().divergenceDistance;
    std::optional<OverviewGoal> goal_;  ///< the goal that the scan has reached or is working on
    OverviewScan scan_;
    Background background_;
};

}  // namespace hillhop
