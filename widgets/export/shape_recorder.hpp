#pragma once

#include <QJsonObject>

#include "widgets/export/shared_list.hpp"
#include "widgets/render/figure.hpp"

namespace hillhop {

/// Records figures as SVG shapes for a page. A shape that several figures have, in any place, is
/// kept once. resources/page/page.js describes the JSON.
class ShapeRecorder {
public:
    /// Lengths are recorded as integers, with this many units to a pixel.
    static constexpr double kUnitsPerPixel = 10;

    /// Paints the figure, and returns its layers.
    [[nodiscard]] QJsonArray record(const Figure& figure);
    /// The lists that the layers refer to.
    [[nodiscard]] QJsonObject shared() const;

private:
    class Engine;

    SharedList gradients_;
    SharedList styles_;
    SharedList shapes_;
    SharedList stamps_;
};

}  // namespace hillhop
