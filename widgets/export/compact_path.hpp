#pragma once

#include <QPainterPath>
#include <QString>

namespace hillhop {

/// SVG path data in whole units, with every step relative to the one before. It does not say where
/// the path starts, so equal shapes in different places have equal data. A corner that lies within
/// a unit of the line between its neighbours is left out.
QString compactPathData(const QPainterPath& path);

}  // namespace hillhop
