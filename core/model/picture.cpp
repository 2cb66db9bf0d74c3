#include "core/model/picture.hpp"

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

Rect Picture::bounds() const {
    Rect all;
    for (const Shape& shape : shapes) all.cover(shape.bounds());
    return all;
}

}  // namespace hillhop
