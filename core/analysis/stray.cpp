#include "core/analysis/stray.hpp"

#include <utility>

#include "core/timeline/playhead.hpp"

namespace hillhop {
namespace {

/// Plays a run to times that may lie between its frames.
class Follower {
public:
    explicit Follower(const SharedScene& scene)
        : playhead_(scene), before_(playhead_.model().pose()), now_(before_) {}

    /// Where the body is at `time`, in frames. Time only goes forwards.
    Vec2 placeAt(double time) {
        while (static_cast<double>(playhead_.frame()) < time) {
            playhead_.advance();
            before_ = std::exchange(now_, playhead_.model().pose());
            if (now_.attempt != before_.attempt) movedAt_ = static_cast<double>(playhead_.frame());
        }
        const double share = 1 - (static_cast<double>(playhead_.frame()) - time);
        if (share == 1) return now_.unwrapped();
        return playhead_.model().placeInStep(share).value_or(
            lerp(before_.unwrapped(), now_.unwrapped(), share));
    }

    /// Whether the body was picked up or put back within `frames` of the last frame reached.
    [[nodiscard]] bool wasJustMoved(double frames) const {
        return static_cast<double>(playhead_.frame()) - movedAt_ < frames;
    }

    [[nodiscard]] bool isStepFree() const { return playhead_.model().placeInStep(1).has_value(); }

private:
    Playhead playhead_;
    Pose before_;
    Pose now_;
    double movedAt_ = -kInfinity;
};

}  // namespace

Stray measureStray(const SharedScene& original, const SharedScene& other, FrameIndex last) {
    const Address frameMillis = original->kind().frameMillis();
    const double pace = original->start().number(frameMillis) / other->start().number(frameMillis);
    Follower first(original);
    Follower second(other);
    Stray stray;
    for (FrameIndex frame = 0; frame <= last; ++frame) {
        const auto time = static_cast<double>(frame);
        const double apart = distance(first.placeAt(time), second.placeAt(time * pace));
        // A body that is moved a moment sooner in one run than in the other has not strayed.
        if (first.wasJustMoved(1 / pace) || second.wasJustMoved(1)) continue;
        if (apart > Stray::kVisible && !stray.visibleFrom) stray.visibleFrom = frame;
        if (apart <= stray.most) continue;
        stray.most = apart;
        stray.mostAt = frame;
    }
    stray.isOfStepFreeModel = second.isStepFree();
    return stray;
}

}  // namespace hillhop
