#include "core/hills/models/exact/parabola.hpp"

#include <glm/ext/vector_double4.hpp>

#include "core/hills/models/exact/touch_search.hpp"

namespace hillhop::hills {
namespace {

/// A cubic's coefficients, from the constant up.
using Cubic = glm::dvec4;

double valueAt(const Cubic& cubic, double at) {
    return cubic[0] + at * (cubic[1] + at * (cubic[2] + at * cubic[3]));
}

/// From 0 to `end` a cubic stays between its Bézier points. The inner two are scaled by 3.
bool staysPositive(const Cubic& cubic, double end) {
    const double second = 3 * cubic[0] + cubic[1] * end;
    const double third = second + (cubic[1] + cubic[2] * end) * end;
    return cubic[0] >= 0 && second >= 0 && third >= 0 && valueAt(cubic, end) >= 0;
}

/// Nearly the longest span up to `span` over which the cubic stays positive, or 0 if that is tiny.
double positiveSpan(const Cubic& cubic, double span) {
    constexpr double kShortest = 1e-6;
    while (span > kShortest && !staysPositive(cubic, span)) span *= 0.8;
    return span > kShortest ? span : 0;
}

}  // namespace

std::optional<double> Parabola::firstTouch(double time, double clear) const {
    if (clear >= time || track_.isPlainlyClear(start_, centre(time), gravity_ * square(time) / 8))
        return std::nullopt;
    return TouchSearch(*this, track_.bounds().roundingError, track_.radius(),
                       track_.bounds().roundness)
        .firstTouch(time, clear);
}

/// Conservative advancement, using the bound on the track's third derivative. Where the ball skims
/// the ground, that proves in a few steps what distances alone prove in hundreds.
double Parabola::clearTime(double time) const {
    if (track_.bounds().bendRate == kInfinity) return 0;
    constexpr int kMostSteps = 32;
    constexpr double kMostGrowth = 3;
    constexpr double kNearLanding = 2;
    // Half of what a TouchSearch allows for rounding.
    const double slack = 5e-12 + 1e-15 * (std::abs(start_.x) + std::abs(start_.y));
    const double vx = velocity_.x;
    double clear = 0;
    double reach = time;  // the longest time that the next step may cover
    ContactLocation location{.place = start_.x};
    for (int step = 0; step < kMostSteps; ++step) {
        const ContactFrame beside = track_.contactFrame(location);
        const double run = -beside.normal.y * beside.stride;
        const double slope = -beside.normal.x / beside.normal.y;
        const double bend = beside.turn / (square(beside.normal.y) * run);

        // The height above the track's parabola at `beside`, in the time from `clear` on, and how
        // far the track can be from that parabola.
        const Vec2 off = centre(clear) - beside.centre;
        const Cubic height(slack + (slope + bend * off.x / 2) * off.x - off.y,
                           (slope + bend * off.x) * vx - velocityAt(clear).y,
                           (bend * square(vx) - gravity_) / 2, 0);
        const double away = std::abs(off.x);
        const double pace = std::abs(vx);
        const Cubic doubt = track_.bounds().bendRate / 6 *
                            Cubic(square(away) * away, 3 * square(away) * pace,
                                  3 * away * square(pace), square(pace) * pace);

        if (staysPositive(height - doubt, time - clear)) return time;
        // Until `beside` is under the ball, a step only moves `beside` towards it.
        double span = 0;
        if (height[0] >= doubt[0]) {
            span = positiveSpan(height - doubt, std::min(time - clear, reach));
            clear += span;
            reach = kMostGrowth * span;
            const bool lands = span < kNearLanding && valueAt(height + doubt, reach) < 0;
            if (span == 0 || lands) break;
        }
        location.place += (off.x + vx * span) / run;
    }
    return clear;
}

/// Gravity adds to the sag only as far as a point of the ground can lie above the centre.
double Parabola::sag(double from, double to) const {
    const double fastest = std::max(lengthSquared(velocityAt(from)), lengthSquared(velocityAt(to)));
    const double above = std::sqrt(fastest) * (to - from) - track_.bounds().leastDepth;
    return square(to - from) * std::max(0.0, fastest + gravity_ * above);
}

double Parabola::apart(double time, double reach) const {
    const Vec2 at = centre(time);
    const std::optional<ClosestPoint> closest = track_.ground().nearest(at, reach, passage_);
    const double size = closest ? closest->distance : reach;
    if (track_.bounds().roundness == 0) return size;
    return std::copysign(size, (closest ? closest->at.y : track_.ground().topAt(at.x)) - at.y);
}

}  // namespace hillhop::hills
