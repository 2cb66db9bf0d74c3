#pragma once

#include "core/base/vec.hpp"

// The chord method, in the four phases of docs/hills.md. `chord` and `glide` call these, and add
// their rules of speed and their guards for sharp ground around them.
namespace hillhop::hills::method {

// 1. Move. The ball moves, perhaps into the ground.

inline Vec2 move(Vec2 centre, Vec2 velocity, double frames) {
    return centre + velocity * frames;
}

// 2. Detect. The samples within r of the centre O are the collision points.

/// An unbroken run of collision points.
struct CollisionPoints {
    Vec2 a{};  ///< the first
    Vec2 b{};  ///< the last
    int count = 0;
    double nearestSquared = kInfinity;  ///< the squared distance from O to the deepest
};

inline bool isCollisionPoint(Vec2 sample, Vec2 centre, double radius) {
    return lengthSquared(sample - centre) <= square(radius);
}

/// `forEachSample` visits the samples in their order along the ground. `found` is given each run,
/// of which a narrow valley has two.
template <class ForEachSample, class Found>
void detect(const ForEachSample& forEachSample, Vec2 centre, double radius, const Found& found) {
    CollisionPoints run;
    forEachSample([&](Vec2 sample) {
        if (isCollisionPoint(sample, centre, radius)) {
            if (run.count++ == 0) run.a = sample;
            run.b = sample;
            run.nearestSquared = std::min(run.nearestSquared, lengthSquared(sample - centre));
        } else if (run.count > 0) {
            found(run);
            run = {};
        }
    });
    if (run.count > 0) found(run);
}

// 3. Chord. AB stands for the ground: it gives the direction, and its midpoint D the place.

inline Vec2 direction(Vec2 a, Vec2 b) {
    return unitOr(b - a, {1, 0});
}

/// The slope of AB, dy/dx.
inline double slope(Vec2 a, Vec2 b) {
    return (b.y - a.y) / (b.x - a.x);
}

inline Vec2 midpoint(Vec2 a, Vec2 b) {
    return (a + b) / 2.0;
}

// 4. Correct. The ray from O through D meets the rim at C. The ball moves by C→D, which is
// r − |OD| long.

inline Vec2 correction(Vec2 centre, Vec2 d, double radius) {
    const Vec2 outward = centre - d;
    const double apart = length(outward);
    if (apart >= radius) return {};
    return apart > 0 ? outward * ((radius - apart) / apart) : kUp * radius;
}

}  // namespace hillhop::hills::method
