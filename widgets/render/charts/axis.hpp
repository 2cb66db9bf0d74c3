#pragma once

#include <QString>
#include <vector>

#include "core/base/vec.hpp"
#include "core/params/units.hpp"
#include "widgets/render/theme.hpp"
#include "widgets/render/view.hpp"

class QPainter;

namespace hillhop {

/// Maps values onto pixels. `pixels` may run backwards, as it does for a y axis.
struct Axis {
    Interval values;
    Interval pixels;

    [[nodiscard]] double toPixel(double value) const {
        return pixels.from + (value - values.from) / values.size() * pixels.size();
    }
    [[nodiscard]] double toValue(double pixel) const {
        return values.from + (pixel - pixels.from) / pixels.size() * values.size();
    }

    /// The same axis with its values in `units`, still in ascending order.
    [[nodiscard]] Axis in(const Units& units, Unit unit) const;

    /// Round values, at least `apart` pixels and `finest` in value from each other.
    [[nodiscard]] std::vector<double> ticks(double apart, double finest = 0) const;
};

/// `values` with a margin, and with some size even if they are all the same.
Interval padded(Interval values);

/// A short label, as in "0.25", "1200" or "2.5M".
QString tickLabel(double value);

/// Lines at round values of x and y, labelled along the left and `bottom`. A label is left out if
/// it would be cut off, or lie under `covered`.
void paintGrid(QPainter& painter, const View& view, double bottom, const QRectF& covered,
               const Theme& theme, const Units& units);

}  // namespace hillhop
