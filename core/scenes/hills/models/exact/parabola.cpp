#include "core/scenes/hills/models/exact/parabola.hpp"

#include "core/scenes/hills/models/exact/touch_search.hpp"

namespace hillhop::hills {

std::optional<double> Parabola::firstTouch(double time) const {
    if (staysAboveBand(time)) return std::nullopt;
    return TouchSearch(*this, ground_, radius_, roundness()).firstTouch(time);
}

/// A parabola never falls below its chord, so it is enough that both ends are clear.
bool Parabola::staysAboveBand(double time) const {
    const Vec2 end = centre(time);
    const Band band =
        ground_.band(Interval{std::min(start_.x, end.x), std::max(start_.x, end.x)}.grown(radius_));
    const double headroom = band.halfThickness + radius_ * std::sqrt(1 + square(band.slope));
    const auto isClear = [&](Vec2 at) {
        return band.middleY + band.slope * (at.x - band.x.middle()) - at.y > headroom;
    };
    return isClear(start_) && isClear(end);
}

double Parabola::roundness() const {
    constexpr double kRoundEnough = 1e4;
    return 1 / std::max(ground_.sharpestCrest(), 1 / kRoundEnough);
}

/// Gravity adds to the sag only as far as a point of the ground can lie above the centre.
double Parabola::sag(double from, double to) const {
    const double fastest = std::max(lengthSquared(velocityAt(from)), lengthSquared(velocityAt(to)));
    const double leastDepth =
        (radius_ + roundness()) / std::sqrt(1 + square(ground_.steepestSlope()));
    const double above = std::sqrt(fastest) * (to - from) - leastDepth;
    return square(to - from) * std::max(0.0, fastest + gravity_ * above);
}

double Parabola::apart(double time, double reach) const {
    const Vec2 at = centre(time);
    const std::optional<Foot> foot = nearestFoot(ground_, at, reach);
    const double size = foot ? foot->distance : reach;
    if (roundness() == 0) return size;
    return std::copysign(size, (foot ? foot->at.y : ground_.height(at.x)) - at.y);
}

}  // namespace hillhop::hills
