#pragma once

#include <QCoreApplication>

#include "core/sim/model/game_rules.hpp"
#include "widgets/session/background.hpp"
#include "widgets/session/document.hpp"

namespace hillhop {

/// Owns the Pilot switch. While the switch is on, the pilot's holds replace the scene's. Also keeps
/// the skill figures up to date on request. Both jobs run on worker threads.
class Autopilot {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Autopilot)

public:
    Autopilot(Document& document, Announce announce, const OnFailure& onFailure);

    [[nodiscard]] bool isOn() const { return isOn_; }
    void setOn(bool on);
    [[nodiscard]] const Pilot& pilot() const { return pilot_; }
    void setPilot(const Pilot& pilot);

    /// One cell for each skill field. Empty before the first result, and stale while measuring.
    [[nodiscard]] const SkillReport& skill() const { return skill_; }
    [[nodiscard]] bool isMeasuring() const { return measuring_.isBusy(); }
    [[nodiscard]] bool isBusy() const { return playing_.isBusy() || isMeasuring(); }
    /// A token. The skill figures are kept up to date while anyone holds one.
    struct SkillRequest {};
    [[nodiscard]] std::shared_ptr<SkillRequest> requestSkill();

    /// Starts on whatever is out of date, with the view at `frame`.
    void update(FrameIndex frame);

private:
    /// What a job was started for.
    struct Task {
        SharedScene scene;
        Pilot pilot;
        FrameIndex last = 0;
    };

    void updateHolds(FrameIndex frame);
    void updateSkill();
    void takeHolds(Scene played);

    Document& document_;
    Announce announce_;
    bool isOn_ = false;
    std::weak_ptr<SkillRequest> request_;
    bool hasRecorded_ = false;  ///< whether holds were recorded since the pilot was switched on
    SharedScene replaced_;      ///< the user's scene before the first recording
    Pilot pilot_;
    std::optional<Task> played_;
    std::optional<Task> measured_;
    SkillReport skill_;
    Background playing_;
    Background measuring_;
};

}  // namespace hillhop
