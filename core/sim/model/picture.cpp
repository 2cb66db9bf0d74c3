#include "core/sim/model/picture.hpp"

namespace hillhop {

Rect Shape::bounds() const {
    Rect covered;
    if (const auto* area = std::get_if<shape::Area>(&geometry)) {
        for (const Vec2 corner : area->outline) covered.include(corner);
    } else if (const auto* disc = std::get_if<shape::Disc>(&geometry)) {
        covered = Rect::around(disc->centre, Vec2(disc->radius));
    }
    return covered;
}

bool Shape::touches(const Rect& area) const {
    const auto crosses = [&](Vec2 from, Vec2 to) {
        Rect box;
        box.include(from);
        box.include(to);
        return from != to && box.overlaps(area);
    };
    if (const auto* marks = std::get_if<shape::Marks>(&geometry))
        return std::ranges::any_of(marks->points, [&](Vec2 point) { return area.contains(point); });
    if (const auto* line = std::get_if<shape::Line>(&geometry))
        return std::ranges::adjacent_find(line->points, crosses) != line->points.end();
    if (const auto* arrow = std::get_if<shape::Arrow>(&geometry))
        return crosses(arrow->from, arrow->to);
    return bounds().overlaps(area);
}

Rect Picture::bounds() const {
    Rect all;
    for (const Shape& shape : shapes) all.cover(shape.bounds());
    return all;
}

}  // namespace hillhop
