#include "core/scenes/hills/models/exact/parabola.hpp"

#include "core/scenes/hills/models/exact/touch_search.hpp"

namespace hillhop::hills {

std::optional<double> Parabola::firstTouch(double time) const {
    if (track_.isPlainlyClear(start_, centre(time), gravity_ * square(time) / 8))
        return std::nullopt;
    return TouchSearch(*this, track_.bounds().blur, track_.radius(), track_.bounds().roundness)
        .firstTouch(time);
}

/// Gravity adds to the sag only as far as a point of the ground can lie above the centre.
double Parabola::sag(double from, double to) const {
    const double fastest = std::max(lengthSquared(velocityAt(from)), lengthSquared(velocityAt(to)));
    const double above = std::sqrt(fastest) * (to - from) - track_.bounds().leastDepth;
    return square(to - from) * std::max(0.0, fastest + gravity_ * above);
}

double Parabola::apart(double time, double reach) const {
    const Vec2 at = centre(time);
    const std::optional<Foot> foot = track_.ground().nearest(at, reach, passage_);
    const double size = foot ? foot->distance : reach;
    if (track_.bounds().roundness == 0) return size;
    return std::copysign(size, (foot ? foot->at.y : track_.ground().topAt(at.x)) - at.y);
}

}  // namespace hillhop::hills
