#include "core/model/picture.hpp"

namespace hillhop {

Rect Picture::bounds() const {
    Rect all;
    for (const Shape& shape : shapes) {
        if (const auto* area = std::get_if<shape::Area>(&shape.geometry)) {
            for (const Vec2 corner : area->outline) all.include(corner);
        } else if (const auto* disc = std::get_if<shape::Disc>(&shape.geometry)) {
            all.include(disc->centre - disc->radius);
            all.include(disc->centre + disc->radius);
        }
    }
    return all;
}

}  // namespace hillhop
