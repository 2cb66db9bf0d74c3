#pragma once

#include "core/analysis/survey.hpp"
#include "widgets/session/player.hpp"

namespace hillhop {

/// Keeps the overview of the run up to date, off the window's thread when there is much to do, and
/// holds the stretch of time that the timeline and the plots show.
class Surveyor : public QObject {
    Q_OBJECT

public:
    explicit Surveyor(Player& player);

    [[nodiscard]] const Overview& overview() const { return overview_; }
    [[nodiscard]] bool isBusy() const { return background_.isBusy(); }
    /// 0 to 1.
    [[nodiscard]] double progress() const;

    /// The frames that the timeline can show: somewhat beyond the furthest one seen.
    [[nodiscard]] Interval extent() const { return {0, static_cast<double>(goal_.last)}; }
    [[nodiscard]] Interval view() const { return zoomed_.value_or(extent()); }
    /// None shows the whole extent.
    void setView(std::optional<Interval> view);

    [[nodiscard]] double partingDistance() const { return goal_.partingDistance; }
    void setPartingDistance(double pixels);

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
    SurveyGoal goal_;
    Overview overview_;  ///< a copy, which can be read while the survey is busy
    Survey survey_;
    Background background_;
};

}  // namespace hillhop
