#include "widgets/session/autopilot.hpp"

#include "core/analysis/pilot.hpp"

namespace hillhop {

namespace {

/// The pilot plays at least this far beyond the viewed frame, and no further than the limit.
constexpr FrameIndex kPilotLead = 500;
constexpr FrameIndex kPilotLimit = 1'000'000;

bool differInMoreThanHolds(const Scene& a, const Scene& b) {
    return &a.kind() != &b.kind() || a.start() != b.start() || a.edits() != b.edits() ||
           a.placements() != b.placements();
}

}  // namespace

Autopilot::Autopilot(Document& document, Announce announce, const OnFailure& onFailure)
    : document_(document),
      announce_(std::move(announce)),
      playing_([this, onFailure](const Text& problem) {
          setOn(false);
          onFailure(problem);
      }),
      measuring_([this, onFailure](const Text& problem) {
          onFailure(problem);
          announce_(Change::Pilot);
      }) {}

void Autopilot::setOn(bool on) {
    if (std::exchange(isOn_, on) == on) return;
    playing_.cancel();
    played_.reset();
    hasRecorded_ = false;
    replaced_.reset();
    announce_(Change::Pilot);
}

void Autopilot::setPilot(const Pilot& pilot) {
    pilot_ = pilot;
    announce_(Change::Pilot);
}

std::shared_ptr<Autopilot::SkillRequest> Autopilot::requestSkill() {
    std::shared_ptr<SkillRequest> request = request_.lock();
    if (!request) request_ = request = std::make_shared<SkillRequest>();
    announce_(Change::Pilot);
    return request;
}

void Autopilot::update(FrameIndex frame) {
    if (isOn_) updateHolds(frame);
    updateSkill();
}

void Autopilot::updateHolds(FrameIndex frame) {
    const SharedScene scene = document_.scene();
    const bool isAnother =
        !played_ || (scene != played_->scene && differInMoreThanHolds(*scene, *played_->scene));
    if (scene == replaced_ || (!isAnother && scene->holds() != played_->scene->holds())) {
        // The user has drawn a hold, or has undone the pilot's.
        setOn(false);
        return;
    }
    const FrameIndex needed = std::min(frame + kPilotLead, kPilotLimit);
    if (!isAnother && pilot_ == played_->pilot && needed <= played_->last) return;
    played_ = {scene, pilot_, std::min(std::max(kUsualSkillFrames, 2 * needed), kPilotLimit)};
    playing_.start([this, task = *played_](Job& job) -> Delivery {
        return [this, played = piloted(*task.scene, task.pilot, task.last, job.stopToken())] {
            takeHolds(played);
        };
    });
}

void Autopilot::takeHolds(Scene played) {
    // Notes may have changed while the pilot was at work.
    played.annotations() = document_.scene()->annotations();
    played_->scene = std::make_shared<const Scene>(played);
    // The first recording is a step to undo. Later ones join the change that caused them.
    if (std::exchange(hasRecorded_, true)) {
        document_.amend(played_->scene);
    } else {
        const SharedScene own = document_.scene();
        document_.change(tr("Autoplay"), [&](Scene& scene) { scene = played; });
        if (document_.scene() != own) replaced_ = own;
    }
}

void Autopilot::updateSkill() {
    if (request_.expired()) {
        if (isMeasuring()) measured_.reset();
        measuring_.cancel();
        return;
    }
    const auto settings = std::make_shared<const Scene>(document_.scene()->tuned());
    const Pilot human{PilotKind::Human, pilot_.errorMillis, pilot_.seed};
    if (measured_ && *measured_->scene == *settings && measured_->pilot == human) return;
    if (!measured_ || &measured_->scene->kind() != &settings->kind()) skill_ = {};
    measured_ = {settings, human, kUsualSkillFrames};
    measuring_.start([this, task = *measured_](Job& job) -> Delivery {
        return [this, found = measureSkill(*task.scene, task.pilot, task.last, job.stopToken())] {
            skill_ = found;
            announce_(Change::Pilot);
        };
    });
    announce_(Change::Pilot);
}

}  // namespace hillhop
