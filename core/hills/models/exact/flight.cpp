#include "core/hills/models/exact/flight.hpp"

#include <glm/ext/vector_double4.hpp>

#include "core/hills/models/exact/touch_search.hpp"
#include "core/hills/models/exact/track_series.hpp"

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

void AirArc::build(const Air& air, double gravity, const Motion& start) {
    air_ = air;
    start_ = start.centre;
    vx_[0] = start.velocity.x;
    vy_[0] = start.velocity.y;
    // The speed of an upright flight has a kink at the top, and that of a steep one all but has. So
    // a series ends there.
    const bool isUpright = std::abs(vx_[0]) < 1e-6;
    const double way = vy_[0] < 0 ? -1 : 1;
    Series speed{isUpright ? way * vy_[0] : length(start.velocity)};
    for (std::size_t n = 0; n + 1 < kSeriesTerms; ++n) {
        Vec2 force = -air.damping * Vec2(vx_[n], vy_[n]);
        if (n == 0) force.y += gravity;
        if (air.drag > 0 && n > 0) {
            speed[n] = isUpright ? way * vy_[n]
                                 : (productTerm(vx_, vx_, n) + productTerm(vy_, vy_, n) -
                                    innerSquareTerm(speed, n)) /
                                       (2 * speed[0]);
        }
        if (air.drag > 0)
            force -= air.drag * Vec2(productTerm(speed, vx_, n), productTerm(speed, vy_, n));
        const double integrate = kReciprocals[n + 1];
        x_[n + 1] = vx_[n] * integrate;
        y_[n + 1] = vy_[n] * integrate;
        vx_[n + 1] = force.x * integrate;
        vy_[n + 1] = force.y * integrate;
    }
    duration_ = accurateLength(longestSeries(air, speed[0]), [&](std::size_t n) {
        return std::abs(x_[n]) + std::abs(y_[n]) + std::abs(vx_[n]) + std::abs(vy_[n]);
    });
    if (air.drag > 0 && way < 0) duration_ = firstDip(vy_, way, 0, duration_).value_or(duration_);
}

Vec2 AirArc::centre(double time) const {
    const Powers powers(time);
    return start_ + Vec2(powers.of(x_), powers.of(y_));
}

Vec2 AirArc::velocityAt(double time) const {
    const Powers powers(time);
    return {powers.of(vx_), powers.of(vy_)};
}

std::optional<double> Flight::firstTouch(double time, double clear) const {
    // Air skews the path, which then keeps only to its first tangent and its chord.
    const double lift = gravity_ * square(time) / (arc_ != nullptr ? 2 : 8);
    if (clear >= time || track_.isPlainlyClear(start_, centre(time), lift)) return std::nullopt;
    return TouchSearch(*this, track_.bounds().roundingError, track_.radius(),
                       track_.bounds().roundness)
        .firstTouch(time, clear);
}

/// Conservative advancement, using the bound on the track's third derivative. Where the ball skims
/// the ground, that proves in a few steps what distances alone prove in hundreds.
double Flight::clearTime(double time) const {
    if (track_.bounds().bendRate == kInfinity) return 0;
    constexpr int kMostSteps = 32;
    constexpr double kMostGrowth = 3;
    constexpr double kNearLanding = 2;
    // Half of what a TouchSearch allows for rounding.
    const double slack = 5e-12 + 1e-15 * (std::abs(start_.x) + std::abs(start_.y));
    // Bounds on the air's force, and on how fast that changes.
    const Air air = arc_ != nullptr ? arc_->air() : Air();
    const double fastest = arc_ != nullptr ? std::sqrt(fastestSquared(0, time)) : 0;
    const double airForce = air.rateAt(fastest) * fastest;
    const double jerk = air.rateAt(2 * fastest) * (gravity_ + airForce);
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
        const Vec2 velocity = velocityAt(clear);
        const double vx = velocity.x;
        const double tilt = slope + bend * off.x;
        Cubic height(slack + (slope + bend * off.x / 2) * off.x - off.y, tilt * vx - velocity.y,
                     (bend * square(vx) - gravity_) / 2, 0);
        const double away = std::abs(off.x);
        const double pace = std::abs(vx);
        Cubic doubt = track_.bounds().bendRate / 6 *
                      Cubic(square(away) * away, 3 * square(away) * pace, 3 * away * square(pace),
                            square(pace) * pace);
        if (arc_ != nullptr) {
            height[2] -= air.rateAt(length(velocity)) * height[1] / 2;
            doubt[3] += jerk * (1 + std::abs(tilt)) / 6 + std::abs(bend) * pace * airForce / 2;
        }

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
double Flight::sag(double from, double to) const {
    const double fastest = fastestSquared(from, to);
    const double speed = std::sqrt(fastest);
    const double above = speed * (to - from) - track_.bounds().leastDepth;
    const double furthest = speed * (to - from) + track_.radius() + track_.bounds().roundness;
    const double byAir = arc_ != nullptr ? arc_->air().rateAt(speed) * speed * furthest : 0;
    return square(to - from) * std::max(0.0, fastest + gravity_ * above + byAir);
}

double Flight::apart(double time, double reach) const {
    const Vec2 at = centre(time);
    const std::optional<ClosestPoint> closest = track_.ground().nearest(at, reach, passage_);
    const double size = closest ? closest->distance : reach;
    if (track_.bounds().roundness == 0) return size;
    return std::copysign(size, (closest ? closest->at.y : track_.ground().topAt(at.x)) - at.y);
}

}  // namespace hillhop::hills
