#pragma once

#include "core/base/vec.hpp"

// Points are in screen coordinates unless named "ground". The ground's axes are R, up to the right
// on screen, and L, up to the left.
namespace hillhop::jump {

inline constexpr double kCos30 = std::numbers::sqrt3 / 2;
inline constexpr Vec2 kAxisR{kCos30, -0.5};
inline constexpr Vec2 kAxisL{-kCos30, -0.5};

enum class Direction { Right, Left };

inline Direction turned(Direction direction) {
    return direction == Direction::Right ? Direction::Left : Direction::Right;
}

inline Vec2 axisOf(Direction direction) {
    return direction == Direction::Right ? kAxisR : kAxisL;
}

/// The vector whose dot product with a point on screen is that point's distance along the axis.
inline Vec2 gaugeOf(Direction direction) {
    return {(direction == Direction::Right ? 0.5 : -0.5) / kCos30, -1};
}

inline Vec2 toGround(Vec2 screen) {
    return {dot(gaugeOf(Direction::Right), screen), dot(gaugeOf(Direction::Left), screen)};
}

inline Vec2 toScreen(Vec2 ground) {
    return ground.x * kAxisR + ground.y * kAxisL;
}

}  // namespace hillhop::jump
