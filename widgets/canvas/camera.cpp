#include "widgets/canvas/camera.hpp"

namespace hillhop {
namespace {

constexpr Interval kScales{0.01, 400};

/// A picture stores its view's width. With this scale, that gives the very same view back.
View storable(View view) {
    view.scale = view.area.width() / view.worldWidth();
    return view;
}

}  // namespace

View Camera::view(const Shot& shot, const QRectF& area) const {
    if (fixed_) return storable({area, fixed_->centre, fixed_->scale});
    View view = followingView(shot, area);
    if (zoom_ > 1) {
        view.centre =
            lerp(shot.model().framing(shot.instant.blend).subject, view.centre, 1 / zoom_);
    }
    view.scale *= zoom_;
    view.centre += offset_ / view.scale;
    return storable(view);
}

void Camera::zoom(double factor, QPointF pointer, const Shot& shot, const QRectF& area) {
    const bool wasFollowing = isFollowing();
    View zoomed = view(shot, area);
    const Vec2 anchor = zoomed.toWorld(pointer);
    zoomed.scale = kScales.clamp(zoomed.scale * factor);
    zoomed.centre += anchor - zoomed.toWorld(pointer);
    stayAt(zoomed);
    zoom_ = zoomed.scale / followingView(shot, area).scale;
    if (wasFollowing) followFromHere(shot, area);
}

void Camera::followFromHere(const Shot& shot, const QRectF& area) {
    const View present = view(shot, area);
    follow();
    zoom_ = present.scale / followingView(shot, area).scale;
    offset_ = (present.centre - view(shot, area).centre) * present.scale;
}

void Camera::follow() {
    fixed_.reset();
    offset_ = {};
}

}  // namespace hillhop
