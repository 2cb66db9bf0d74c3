#include "widgets/canvas/camera.hpp"

namespace hillhop {

View storableView(const Shot& shot, const QRectF& area) {
    View view = cameraView(shot, area);
    view.scale = area.width() / view.worldWidth();
    return view;
}

Camera zoomedCamera(Shot shot, const QRectF& area, double factor, QPointF pointer) {
    constexpr Interval kScales{0.01, 400};
    const bool wasFollowing = !shot.view.camera.fixed;
    View zoomed = storableView(shot, area);
    const Vec2 anchor = zoomed.toWorld(pointer);
    zoomed.scale = kScales.clamp(zoomed.scale * factor);
    zoomed.centre += anchor - zoomed.toWorld(pointer);
    shot.view.camera = {zoomed.viewport(), zoomed.scale / followingView(shot, area).scale};
    return wasFollowing ? followingFromHere(shot, area) : shot.view.camera;
}

Camera followingFromHere(Shot shot, const QRectF& area) {
    const View present = storableView(shot, area);
    Camera& camera = shot.view.camera;
    camera = {.zoom = present.scale / followingView(shot, area).scale};
    camera.offset = (present.centre - storableView(shot, area).centre) * present.scale;
    return camera;
}

}  // namespace hillhop
