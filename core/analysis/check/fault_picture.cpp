#include "core/analysis/check/fault_picture.hpp"

#include "core/sim/timeline/log.hpp"

namespace hillhop {

Picture drawMarkedFrames(const Moment& moment, std::span<const FrameRange> frames) {
    constexpr FrameIndex kReachInLog = 2000;
    const Playhead& playhead = moment.playhead;
    const FrameIndex now = playhead.frame();
    const bool isLog = playhead.spec().playsLog();
    const FrameIndex first =
        isLog ? std::max<FrameIndex>(0, now - kReachInLog) : now + 1 - std::ssize(moment.trail);
    const FrameIndex last = isLog ? std::min(playhead.scene().lastFrame(), now + kReachInLog)
                                  : now + std::max<FrameIndex>(0, std::ssize(moment.ahead) - 1);
    Picture picture;
    for (const auto& [from, to] : frames) {
        shape::Line line;
        for (FrameIndex frame = std::max(from, first); frame <= std::min(to, last); ++frame) {
            line.points.push_back(isLog ? playhead.scene().log().at(frame).centre
                                  : frame <= now
                                      ? moment.trail[static_cast<std::size_t>(frame - first)].at
                                      : moment.ahead[static_cast<std::size_t>(frame - now)].at);
        }
        if (line.points.size() > 1) picture.add(Role::Correction, std::move(line));
    }
    return picture;
}

Picture drawRealSteps(const Moment& moment) {
    // One step alone is often too short to see.
    constexpr std::size_t kSteps = 8;
    const Playhead& playhead = moment.playhead;
    const std::vector<Pose>& trail = moment.trail;
    const std::vector<SharedModelSpec>& models = playhead.scene().kind().models;
    const auto truth = std::ranges::find_if(models, &ModelSpec::isTruePath);
    if (truth == models.end() || trail.size() < 3 || moment.ahead.empty()) return {};

    // The move before the fault gives the velocity, and in flight half a step of gravity with it.
    const Vec2 start = (trail.end() - 2)->at;
    const Vec2 move = start - (trail.end() - 3)->at;
    const Vec2 earlier = trail.size() > 3 ? (trail.end() - 3)->at - (trail.end() - 4)->at : move;
    Scene scene(playhead.scene().kind());
    scene.setStart(playhead.values());
    startBallAt(scene, start, move + (move - earlier) / 2.0);
    const double gravity = playhead.values().number(scene.schema().address("gravity.normal"));
    if (distance(move, earlier) > 3 * gravity) startBallAt(scene, start, move);
    Playhead real(FrameSource(std::make_shared<const Scene>(std::move(scene)), *truth));

    std::vector taken{start};
    std::vector due{start};
    for (std::size_t step = 0; step < kSteps; ++step) {
        real.advance(playhead.scene().isHeld(playhead.frame() - 1 + static_cast<FrameIndex>(step)));
        due.push_back(real.model().pose().at);
        if (step < moment.ahead.size()) taken.push_back(moment.ahead[step].at);
    }
    Picture picture;
    const auto add = [&](Role role, const std::vector<Vec2>& steps, Text name, Vec2 other) {
        picture.add(role, shape::Line{steps});
        picture.add(role, shape::Arrow{steps[0], steps[1]});
        picture.add(role,
                    shape::Label{steps.back(), std::move(name), unitOr(steps.back() - other, kUp)});
    };
    add(Role::Normal, due, Text::tr("A real ball"), taken.back());
    add(Role::Correction, taken, Text::tr("This ball"), due.back());
    return picture;
}

}  // namespace hillhop
