#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>
#include <vector>

namespace hillhop {

// What labels, notes and captions share.

/// Lines no wider than `width`. They break between words or where Chinese allows it, and inside a
/// word only if they have to.
QStringList wrappedLines(const QString& words, const QFont& font, double width);

/// The box, moved as little as possible to lie in `room`.
QRectF keptInside(QRectF box, const QRectF& room);

bool isClearOf(const QRectF& box, const std::vector<QRectF>& covers);

}  // namespace hillhop
