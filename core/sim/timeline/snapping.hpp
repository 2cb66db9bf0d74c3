#pragma once

#include <optional>

#include "core/sim/model/picture.hpp"

namespace hillhop {

/// The place that a point of a ruler or a protractor snaps to.
struct Snap {
    enum class To { Nothing, Body, Trail, Ground, Point, Axis };

    Vec2 at{};
    To to = To::Nothing;
};

/// Moves `point` by at most `reach` onto what the picture shows: the body's centre or outline, its
/// trail, the ground, or a marked point. Given the `anchor` that it is measured from, it prefers
/// places level with that, or straight above or below it.
Snap snapped(Vec2 point, double reach, const Picture& picture, std::optional<Vec2> anchor = {});

/// The bounds of the moving body. They are empty if the picture does not have it.
Rect boundsOfBody(const Picture& picture);

}  // namespace hillhop
