#include "core/hills/diagnosis/speed_limit.hpp"

namespace hillhop::hills {
namespace {

/// The ball's speed in each frame, over enough frames to quieten the noise.
class Speeds {
public:
    explicit Speeds(const Positions& path)
        : first(path.noise.deviation > 0.02 ? 4 : 1),
          noise(6 * path.noise.deviation / static_cast<double>(first)) {
        for (FrameIndex frame = first; frame <= path.last; ++frame)
            speeds_.push_back(distance(path.at(frame), path.at(frame - first)) /
                              static_cast<double>(first));
    }

    [[nodiscard]] double at(FrameIndex frame) const {
        return speeds_[static_cast<std::size_t>(frame - first)];
    }
    [[nodiscard]] double countNear(double speed, double width) const {
        return static_cast<double>(std::ranges::count_if(
            speeds_, [&](double any) { return std::abs(any - speed) <= width; }));
    }

    FrameIndex first;
    double noise;

private:
    std::vector<double> speeds_;
};

/// A ball comes up to a cap at full tilt, and to a terminal speed ever more slowly.
bool isReachedAtOnce(const Positions& path, const Speeds& speeds, FrameIndex reached,
                     double gravity) {
    FrameIndex slower = reached;
    while (slower > speeds.first && speeds.at(slower) > 0.9 * speeds.at(reached) - 2 * speeds.noise)
        --slower;
    const double fall = path.at(reached).y - path.at(slower).y;
    return square(speeds.at(reached)) - square(speeds.at(slower)) >= 0.25 * 2 * gravity * fall;
}

}  // namespace

std::optional<SpeedLimit> findSpeedLimit(SpeedLimit::Kind kind, const Positions& path,
                                         const std::function<bool(FrameIndex)>& isRiding,
                                         double gravity, const Air& air) {
    const bool isCap = kind == SpeedLimit::Kind::Cap;
    const double way = isCap ? 1 : -1;
    const Speeds speeds(path);
    const auto counts = [&](FrameIndex frame) {
        return isCap || (isRiding(frame) && isRiding(frame - speeds.first));
    };
    std::vector<double> ranked;
    for (FrameIndex frame = speeds.first; frame <= path.last; ++frame) {
        if (counts(frame)) ranked.push_back(way * speeds.at(frame));
    }
    if (ranked.size() < 20) return std::nullopt;
    std::ranges::sort(ranked, std::greater());
    const double extreme = way * ranked[std::max<std::size_t>(3, ranked.size() / 50)];
    const double width = 0.01 * extreme + speeds.noise;

    SpeedLimit limit;
    std::vector<double> kept;
    double fall = 0;  // or climb, at this speed and in one go
    double longestFall = 0;
    for (FrameIndex frame = speeds.first; frame <= path.last; ++frame) {
        const double speed = speeds.at(frame);
        if (std::abs(speed - extreme) > width || !counts(frame)) {
            fall = 0;
            continue;
        }
        // Friction takes up a gentle fall. So does air, which only noise can confuse with a cap.
        const double taken =
            (isRiding(frame) ? 0.05 * speed : 0) +
            (speeds.first > 1 ? 1.5 * air.rateAt(speed) * square(speed) / gravity : 0);
        fall = std::max(0.0, fall + way * path.move(frame).y - (isCap ? taken : 0));
        longestFall = std::max(longestFall, fall);
        limit.frames.push_back(frame);
        kept.push_back(speed);
    }
    limit.speed = {medianOf(kept), width / 20};
    // A free ball that stays within `width` of a speed falls by no more than this.
    const double freeFall = 2 * width * extreme / gravity;
    if (extreme < (isCap ? 5 * gravity : 0) + 4 * width || kept.size() < 8 ||
        longestFall < 4 * freeFall + 10 * path.noise.deviation + 2)
        return std::nullopt;
    // A limit is flat, where the top speed of a free ball is rounded.
    const double flat = speeds.countNear(limit.speed.value, width / 16 + speeds.noise / 2);
    if (flat < 0.5 * static_cast<double>(kept.size())) return std::nullopt;
    return !isCap || isReachedAtOnce(path, speeds, limit.frames.front(), gravity)
               ? std::optional(limit)
               : std::nullopt;
}

}  // namespace hillhop::hills
