#include "core/sim/timeline/snapping.hpp"

#include <span>

#include "core/base/polygon.hpp"

namespace hillhop {

namespace {

// A target counts as nearer than it is by this share of the reach, so that a special point wins
// over the line that it is on.
constexpr double kPullOfPoint = 0.7;
constexpr double kPullOfCrossing = 0.5;
constexpr double kPullOfFrame = 0.2;

Snap::To targetOf(Role role) {
    switch (role) {
        case Role::Body:
        case Role::BodyHeld:
        case Role::Bird:
        case Role::BirdHeld:
        case Role::Piece: return Snap::To::Body;
        case Role::Trail:
        case Role::PathAhead: return Snap::To::Trail;
        case Role::Surface:
        case Role::GroundEdge:
        case Role::Rail:
        case Role::TurfEdge:
        case Role::BoxTop:
        case Role::JudgedLine: return Snap::To::Ground;
        default: return Snap::To::Nothing;
    }
}

/// Keeps the best of the targets that it is offered.
class Snapper {
public:
    Snapper(Vec2 point, double reach, std::optional<Vec2> anchor)
        : point_(point), reach_(reach), anchor_(anchor), best_{point} {}

    [[nodiscard]] Snap best() const { return best_; }

    void offer(const Shape& shape) {
        const Snap::To to = targetOf(shape.role);
        if (const auto* marks = std::get_if<shape::Marks>(&shape.geometry)) {
            // Samples are so dense that nothing between them could be reached.
            if (shape.role != Role::Sample)
                offerPoints(marks->points, Snap::To::Point, kPullOfPoint);
        } else if (to == Snap::To::Nothing) {
            return;
        } else if (const auto* disc = std::get_if<shape::Disc>(&shape.geometry)) {
            offerDisc(*disc, to);
        } else if (const auto* line = std::get_if<shape::Line>(&shape.geometry)) {
            if (to == Snap::To::Trail) offerPoints(line->points, to, kPullOfFrame);
            for (std::size_t i = 1; i < line->points.size(); ++i)
                offerSegment(line->points[i - 1], line->points[i], to);
        } else if (const auto* area = std::get_if<shape::Area>(&shape.geometry)) {
            const std::vector<Vec2>& corners = area->outline;
            if (to == Snap::To::Ground) offerPoints(corners, to, kPullOfPoint);
            for (std::size_t i = 0; i < corners.size(); ++i)
                offerSegment(corners[i], corners[(i + 1) % corners.size()], to);
        }
    }

    void offerAxes() {
        if (!anchor_) return;
        offerPoint({anchor_->x, point_.y}, Snap::To::Axis, 0);
        offerPoint({point_.x, anchor_->y}, Snap::To::Axis, 0);
    }

private:
    void offerPoint(Vec2 at, Snap::To to, double pull) {
        const double away = distance(at, point_);
        if (away > reach_ || away - pull * reach_ >= score_) return;
        score_ = away - pull * reach_;
        best_ = {at, to};
    }

    void offerPoints(std::span<const Vec2> points, Snap::To to, double pull) {
        for (const Vec2 at : points) offerPoint(at, to, pull);
    }

    void offerDisc(const shape::Disc& disc, Snap::To to) {
        for (const Vec2 way : {Vec2(0, 0), Vec2(0, 1), Vec2(0, -1), Vec2(1, 0), Vec2(-1, 0)})
            offerPoint(disc.centre + disc.radius * way, to, kPullOfPoint);
        offerPoint(disc.centre + disc.radius * unitOr(point_ - disc.centre, kUp), to, 0);
    }

    void offerSegment(Vec2 from, Vec2 end, Snap::To to) {
        offerPoint(from == end ? from : nearestOnSegment(from, end, point_), to, 0);
        if (!anchor_) return;
        for (const int axis : {0, 1}) {
            const double share = ((*anchor_)[axis] - from[axis]) / (end[axis] - from[axis]);
            if (!Interval{0, 1}.contains(share)) continue;
            Vec2 crossing = lerp(from, end, share);
            crossing[axis] = (*anchor_)[axis];
            offerPoint(crossing, to, kPullOfCrossing);
        }
    }

    Vec2 point_;
    double reach_;
    std::optional<Vec2> anchor_;
    Snap best_;
    double score_ = kInfinity;
};

}  // namespace

Snap snapped(Vec2 point, double reach, const Picture& picture, std::optional<Vec2> anchor) {
    Snapper snapper(point, reach, anchor);
    for (const Shape& shape : picture.shapes) snapper.offer(shape);
    if (snapper.best().to == Snap::To::Nothing) snapper.offerAxes();
    return snapper.best();
}

Rect boundsOfBody(const Picture& picture) {
    Rect bounds;
    for (const Shape& shape : picture.shapes) {
        if (targetOf(shape.role) == Snap::To::Body) bounds.cover(shape.bounds());
    }
    return bounds;
}

}  // namespace hillhop
