#include "core/base/recording/arc.hpp"

namespace hillhop {
namespace {

/// How far the acceleration at `frame` is from that on its calmer side. A bounce between two frames
/// shows in both, so the sides begin two frames away.
double abruptnessAt(const Positions& path, std::int64_t frame) {
    if (frame <= path.first || frame >= path.last) return 0;
    const Vec2 own = path.acceleration(frame);
    double least = kInfinity;
    for (const std::int64_t side : {frame - 2, frame + 2}) {
        if (side > path.first && side < path.last)
            least = std::min(least, distance(own, path.acceleration(side)));
    }
    return least < kInfinity ? least : 0;
}

}  // namespace

bool Positions::hasKinkAt(std::int64_t frame) const {
    constexpr double kLeastKink = 0.1;  // px/frame
    const double own = abruptnessAt(*this, frame);
    return own > kLeastKink + 7 * noise.deviation && own > abruptnessAt(*this, frame - 1) &&
           own >= abruptnessAt(*this, frame + 1);
}

Arc Arc::through(const Positions& path, std::int64_t from, std::int64_t to, std::int64_t zero) {
    // Over equal steps, 1, t and t² − `meanSquare` are orthogonal, so each is fitted by itself.
    const auto count = static_cast<double>(to - from + 1);
    const double meanSquare = (square(count) - 1) / 12;
    const double linearNorm = count * meanSquare;
    const double quadraticNorm = linearNorm * (square(count) - 4) / 15;
    const auto timeOf = [&](std::int64_t frame) {
        return static_cast<double>(frame - from) - (count - 1) / 2;
    };
    const Vec2 origin = path.at(from);
    Vec2 mean{};
    Vec2 slope{};
    Vec2 bend{};
    for (std::int64_t frame = from; frame <= to; ++frame) {
        const Vec2 place = path.at(frame) - origin;
        mean += place / count;
        slope += place * timeOf(frame) / linearNorm;
        bend += place * (square(timeOf(frame)) - meanSquare) / quadraticNorm;
    }
    const double time = timeOf(zero);
    Arc arc{origin + mean + time * slope + (square(time) - meanSquare) * bend,
            slope + 2 * time * bend, 2.0 * bend};

    double squares = 0;
    double nearSquares = 0;
    for (std::int64_t frame = from; frame <= to; ++frame) {
        const double off =
            lengthSquared(path.at(frame) - arc.at(static_cast<double>(frame - zero)));
        squares += off;
        if (std::abs(frame - zero) <= 3) nearSquares += off;
    }
    // What is left beyond the noise is a misfit, which misleads more than noise of its size would.
    const double noise = path.noise.deviation;
    const double misfit = std::max(0.0, squares / (2 * (count - 3)) - square(1.3 * noise));
    arc.isClean = misfit <= square(noise) / 2 && nearSquares <= 18 * square(noise);
    arc.error = std::sqrt((square(noise) + (arc.isClean ? 1 : 9) * misfit) *
                          (1 / linearNorm + square(2 * time) / quadraticNorm));
    return arc;
}

Vec2 meetingOf(const Arc& in, const Arc& out) {
    const Vec2 kick = out.velocity - in.velocity;
    const double time =
        std::clamp(dot(in.place - out.place, kick) / (lengthSquared(kick) + 1e-30), -1.0, 1.0);
    return (in.at(time) + out.at(time)) / 2.0;
}

}  // namespace hillhop
