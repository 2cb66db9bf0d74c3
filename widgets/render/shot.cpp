#include "widgets/render/shot.hpp"

#include <algorithm>

#include "widgets/render/inset.hpp"

namespace hillhop {

namespace {

/// Moves the inset down if it would hide the body or the edited place, and there would hide less.
void stepAside(Inset& inset, const Shot& shot, const View& view) {
    constexpr double kRoom = 16;
    const QRectF body = view.boxOf(shot.explainer()->body(shot.instant.blend).bounds());
    const auto harm = [&](bool isLow) {
        const QRectF area = insetArea({.isLow = isLow, .onLeft = inset.onLeft}, view.area);
        const bool hidesEdit =
            shot.editedAt && (area + (QMarginsF() + kRoom)).contains(view.toScreen(*shot.editedAt));
        return (hidesEdit ? 2 : 0) + (area.intersects(body) ? 1 : 0);
    };
    inset.isLow = harm(true) < harm(false);
}

}  // namespace

Explanation Shot::explain(const View& through) const {
    OverlaySet drawn;
    for (const Overlay* overlay : moment->playhead.spec().overlays)
        drawn.set(*overlay, view.overlays.has(*overlay));
    const DrawRequest request{
        instant,   through.visible(),  1 / through.scale, drawn, view.overlaysAreTimely,
        isPressed, isPaused || isStill};
    Explanation explanation = explainer()->explain(request);
    if (explanation.inset && explanation.inset->isDimmed) {
        if (std::optional<Inset> nearest = moment->nearestMagnifier(request))
            explanation.inset = std::move(nearest);
    }
    if (explanation.inset) stepAside(*explanation.inset, *this, through);
    return inUnits(std::move(explanation), units());
}

View viewAboveLegend(const Shot& shot, const Rect& bounds, const QRectF& area) {
    constexpr double kLegendRoom = 36;
    const double room = shot.hasLegend() && !shot.view.overlays.empty()
                            ? std::min(kLegendRoom, area.height() / 10)
                            : 0;
    return View::fitting(bounds, area, {0, 0, 0, room});
}

View followingView(const Shot& shot, const QRectF& area) {
    const Framing framing = shot.explainer()->framing(shot.instant.blend);
    const auto widens = [&](const Overlay* overlay) {
        return overlay->widensView && shot.view.overlays.has(*overlay);
    };
    if (framing.wider && std::ranges::any_of(shot.moment->playhead.spec().overlays, widens))
        return viewAboveLegend(shot, *framing.wider, area);
    View view = viewAboveLegend(shot, framing.bounds, area);
    if (framing.isRoomAbove) view.centre.y -= 0.8 * (view.visible().y.to - framing.bounds.y.to);
    return view;
}

View cameraView(const Shot& shot, const QRectF& area) {
    const auto& [fixed, zoom, offset] = shot.view.camera;
    if (fixed) return {area, fixed->centre, area.width() / fixed->width};
    View view = followingView(shot, area);
    if (zoom > 1)
        view.centre =
            lerp(shot.explainer()->framing(shot.instant.blend).subject, view.centre, 1 / zoom);
    view.scale *= zoom;
    view.centre += offset / view.scale;
    return view;
}

}  // namespace hillhop
