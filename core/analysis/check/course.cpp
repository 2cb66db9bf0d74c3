#include "core/analysis/check/course.hpp"

#include "core/sim/timeline/playhead.hpp"

namespace hillhop::jump {

std::optional<Leap> firstImpossibleJump(const SharedScene& scene) {
    const std::unique_ptr<Model> model = Playhead(scene).copyOfModel();
    auto* spare = dynamic_cast<PieceModel*>(model.get());
    if (spare == nullptr) return std::nullopt;
    spare->standAtStart();
    const std::int64_t last = std::max(kJumpsAhead, spare->world().course.lastListed());
    for (; spare->game().course.reached() < last; spare->skipBox()) {
        if (!isInReach(*spare)) return spare->nextLeap();
    }
    return std::nullopt;
}

JumpPlace placeOfJump(const SharedScene& scene, std::int64_t number) {
    Playhead playhead(scene);
    const auto model = [&]() -> const PieceModel& {
        return dynamic_cast<const PieceModel&>(playhead.model());
    };
    const FrameIndex lastRelease = scene->holds().empty() ? 0 : scene->holds().back().to;
    const auto isOnItsWay = [&] {
        const Activity activity = model().game().activity;
        return playhead.frame() <= lastRelease || activity == Activity::Flying ||
               activity == Activity::Falling;
    };
    while (model().game().course.reached() + 1 < number && isOnItsWay()) playhead.advance();
    const Course& course = model().game().course;
    const Leap leap = course.leapsUpTo(model().world(), number).back();
    return {course.reached() + 1 == number ? std::optional(playhead.frame()) : std::nullopt,
            (leap.start.centre + leap.target.centre) / 2.0, leap.gap()};
}

}  // namespace hillhop::jump
