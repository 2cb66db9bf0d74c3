#pragma once

#include "core/analysis/check/check.hpp"
#include "core/analysis/check/loss_scan.hpp"
#include "widgets/session/background.hpp"
#include "widgets/session/change.hpp"

namespace hillhop {

/// Keeps the losses of the main run up to date while they are shown, and owns the cause whose
/// frames are marked.
class LossBuilder {
public:
    explicit LossBuilder(Announce announce);

    [[nodiscard]] const std::optional<hills::Losses>& losses() const { return losses_; }
    [[nodiscard]] const std::optional<GoalProgress>& goal() const { return goal_; }
    /// The faults in the rows of a log that the frames pass over, if it has such rows.
    [[nodiscard]] const std::optional<std::vector<Event>>& finerFaults() const {
        return finerFaults_;
    }
    [[nodiscard]] bool isBusy() const { return background_.isBusy(); }

    /// Whether the report is on view.
    [[nodiscard]] bool isWanted() const { return isWanted_; }
    void setWanted(bool wanted);
    /// `findings` are of the scene's log, or null.
    void update(const SharedScene& scene, FrameIndex last, const LogFindings* findings);

    [[nodiscard]] std::optional<hills::Cause> marked() const { return marked_; }
    void mark(std::optional<hills::Cause> cause);
    [[nodiscard]] std::span<const FrameRange> markedFrames() const;

private:
    Announce announce_;
    bool isWanted_ = false;
    SharedScene scene_;
    FrameIndex last_ = 0;
    LossScan scan_;
    std::optional<hills::Losses> losses_;
    std::optional<GoalProgress> goal_;
    std::optional<std::vector<Event>> finerFaults_;
    std::optional<hills::Cause> marked_;
    Background background_;
};

}  // namespace hillhop
