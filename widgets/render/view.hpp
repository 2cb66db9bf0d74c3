#pragma once

#include <QRectF>

#include "core/sim/timeline/view_state.hpp"

namespace hillhop {

/// Maps the world onto an area of a paint device. It is done here, in doubles, because QPainter's
/// own transform and SVG's six digits fail far from the origin.
struct View {
    QRectF area;
    Vec2 centre{};
    double scale = 1;  ///< device pixels for each world pixel

    /// The closest view that shows all of `bounds`.
    static View fitting(const Rect& bounds, const QRectF& area) {
        const Vec2 size(std::max(bounds.x.size(), 1e-3), std::max(bounds.y.size(), 1e-3));
        return {area, bounds.centre(), std::min(area.width() / size.x, area.height() / size.y)};
    }

    /// The same, with `bounds` clear of margins that something else covers.
    static View fitting(const Rect& bounds, const QRectF& area, const QMarginsF& covered) {
        const View clear = fitting(bounds, area.marginsRemoved(covered));
        return {area, clear.toWorld(area.center()), clear.scale};
    }

    [[nodiscard]] QPointF toScreen(Vec2 world) const {
        // The rasteriser gives up on larger coordinates.
        constexpr Interval kDrawable{-1e6, 1e6};
        const Vec2 offset = (world - centre) * scale;
        return area.center() + QPointF(kDrawable.clamp(offset.x), kDrawable.clamp(offset.y));
    }

    [[nodiscard]] QRectF boxOf(const Rect& world) const {
        return {toScreen(Vec2(world.x.from, world.y.from)), toScreen(Vec2(world.x.to, world.y.to))};
    }

    [[nodiscard]] Vec2 toWorld(QPointF screen) const {
        const QPointF offset = screen - area.center();
        return centre + Vec2(offset.x(), offset.y()) / scale;
    }

    [[nodiscard]] double worldWidth() const { return area.width() / scale; }
    [[nodiscard]] Viewport viewport() const { return {centre, worldWidth()}; }
    [[nodiscard]] Rect visible() const {
        return Rect::around(centre, Vec2(area.width(), area.height()) / (2 * scale));
    }
};

}  // namespace hillhop
