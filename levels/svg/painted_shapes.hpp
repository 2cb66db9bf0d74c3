#pragma once

#include <QTransform>
#include <functional>
#include <optional>

#include "core/base/path_data.hpp"

namespace hillhop::levels {

/// A shape as Qt's renderer paints it.
struct PaintedShape {
    /// A basic shape's outline, before the transform.
    Path outline{};
    /// Instead of `outline`, the index n of a stand-in: a placeholder path, polygon or polyline
    /// from (n, 0) to (n, 1).
    std::optional<std::size_t> standIn{};
    QTransform transform{};
    bool isVisible = false;       ///< it has a fill or a stroke that shows
    bool fillsByWinding = false;  ///< filled by the nonzero rule, not even-odd
};

/// Paints a drawing whose view box is "0 0 1 1" with QSvgRenderer, and returns its shapes in order.
std::vector<PaintedShape> paintShapes(const QByteArray& svg);

}  // namespace hillhop::levels
