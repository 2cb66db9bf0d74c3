#include "core/analysis/pilot.hpp"

#include <algorithm>

#include "core/analysis/report.hpp"
#include "core/base/errors.hpp"
#include "core/base/random.hpp"
#include "core/base/words.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop {

namespace {

constexpr double kFlipChance = 0.1;

SharedScene handedOver(Scene scene) {
    if (scene.model()->playsLog()) throw InputError(Text::tr("a log has been played already"));
    scene.setHolds({});
    if (const auto handOver = scene.kind().game.handOver) {
        Values values = scene.start();
        handOver(values);
        scene.setStart(std::move(values));
    }
    return std::make_shared<const Scene>(std::move(scene));
}

/// A run whose button a pilot controls. The pilot knows nothing of edits until they have happened.
class PilotedRun {
public:
    PilotedRun(const SharedScene& scene, const Pilot& pilot)
        : playhead_(scene), pilot_(pilot), chance_(pilot.seed, 0) {}

    void playTo(FrameIndex last, const StopToken& stop) {
        if (last > kMostPilotedFrames)
            throw InputError(Text::tr("a pilot plays at most %1 frames").arg(kMostPilotedFrames));
        while (playhead_.frame() < last && !stop.isRequested() && !playhead_.model().failure()) {
            const FrameIndex frame = playhead_.frame();
            const bool wasHeld = std::exchange(held_, wantsHeld());
            if (held_ && !wasHeld) holds_.push_back({frame, frame});
            if (held_) holds_.back().to = frame + 1;
            playhead_.advance(held_);
        }
    }

    [[nodiscard]] const std::vector<Hold>& holds() const { return holds_; }
    [[nodiscard]] const Playhead& playhead() const { return playhead_; }

private:
    bool wantsHeld() {
        switch (pilot_.kind) {
            case PilotKind::Never: return false;
            case PilotKind::Always: return true;
            case PilotKind::Random: return held_ != (chance_[playhead_.frame()] < kFlipChance);
            case PilotKind::Human:
            case PilotKind::Best: break;
        }
        return held_ != flipsByPlan();
    }

    bool flipsByPlan() {
        const FrameIndex frame = playhead_.frame();
        // A flip that is overdue is already on its way, and no new plan takes it back.
        const bool isOverdue = !flips_.empty() && flips_.back() < frame;
        if (!isOverdue && (frame >= planUntil_ || playhead_.wasJustEdited())) makePlan();
        if (flips_.empty()) return false;
        const FrameIndex aimedAt = flips_.back();
        if (frame < aimedAt + timingError()) return false;
        flips_.pop_back();
        ++flipsMade_;
        if (frame != aimedAt) {
            flips_.clear();
            planUntil_ = frame + 1;
        }
        return true;
    }

    void makePlan() {
        const FrameIndex frame = playhead_.frame();

        const Plan plan = playhead_.scene().kind().game.plan(*playhead_.copyOfModel(), held_);
        flips_.assign(plan.flips.rbegin(), plan.flips.rend());
        for (FrameIndex& flip : flips_) flip += frame;
        planUntil_ = frame + plan.goodFor;
    }

    /// The timing error of the next press or release, in frames.
    [[nodiscard]] FrameIndex timingError() const {
        if (pilot_.kind != PilotKind::Human) return 0;
        const double frameMillis =
            playhead_.values().number(playhead_.scene().kind().frameMillis());
        return std::llround(chance_.normal(flipsMade_) * pilot_.errorMillis / frameMillis);
    }

    Playhead playhead_;
    Pilot pilot_;
    RandomTable chance_;
    bool held_ = false;
    /// Frames of the planned presses and releases, the next one last.
    std::vector<Hold> holds_;
    std::vector<FrameIndex> flips_;
    FrameIndex planUntil_ = 0;
    std::int64_t flipsMade_ = 0;
};

}  // namespace

Scene piloted(const Scene& scene, const Pilot& pilot, FrameIndex last, const StopToken& stop) {
    PilotedRun run(handedOver(scene), pilot);
    run.playTo(last, stop);
    Scene played = run.playhead().scene();
    played.setHolds(run.holds());
    return played;
}

SkillReport measureSkill(const Scene& scene, const Pilot& human, FrameIndex last,
                         const StopToken& stop) {
    const SharedScene fresh = handedOver(scene);
    const auto play = [&](const Pilot& pilot, std::string_view field) {
        const auto played = std::make_shared<const Scene>(piloted(*fresh, pilot, last, stop));
        const std::size_t column = indexOfName(field, keysOf(scene.kind().summary));
        return summarise(played, last, stop)[column].value_or(0);
    };
    return scene.kind().game.measureSkill(
        {human, last, [&] { return Playhead(fresh).copyOfModel(); }, play});
}

}  // namespace hillhop
