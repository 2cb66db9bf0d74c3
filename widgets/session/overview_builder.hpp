#pragma once

#include "core/analysis/overview_scan.hpp"
#include "widgets/session/player.hpp"

namespace hillhop {

/// Keeps the overview of the run up to date, off the window's thread when there is much to do, and
/// holds the stretch of time that the timeline and the plots show.
class OverviewBuilder : public QObject {
    Q_OBJECT

public:
    explicit OverviewBuilder(Player& player);

    [[nodiscard]] const Overview& overview() const { return overview_; }
    [[nodiscard]] bool isBusy() const { return background_.isBusy(); }
    /// 0 to 1.
    [[nodiscard]] double progress() const;

    /// The frames that the timeline can show: somewhat beyond the furthest one seen.
    [[nodiscard]] Interval extent() const { return {0, static_cast<double>(goal_.last)}; }
    [[nodiscard]] Interval view() const { return zoomed_.value_or(extent()); }
    /// None shows the whole extent.
    void setView(std::optional<Interval> view);

    [[nodiscard]] double divergenceDistance() const { return goal_.divergenceDistance; }
    void setDivergenceDistance(double pixels);

signals:
    /// The overview or the view.
    void changed();

private:
    void followPlayer();
    void updateGoal();
    void work();
    void publish();

    Player& player_;
    std::optional<Interval> zoomed_;
    OverviewGoal goal_;
    Overview overview_;  ///< a copy, which can be read while the scan is busy
    OverviewScan scan_;
    Background background_;
};

}  // namespace hillhop
