#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>
#include <optional>
#include <vector>

#include "widgets/render/theme.hpp"

class QPainter;

namespace hillhop {

// What labels, notes and captions share.

/// Lines no wider than `width`. They break between words or where Chinese allows it, and inside a
/// word only if they have to.
QStringList wrappedLines(const QString& words, const QFont& font, double width);

/// The box, moved as little as possible to lie in `room`.
QRectF keptInside(QRectF box, const QRectF& room);

bool isClearOf(const QRectF& box, const std::vector<QRectF>& covers);

/// A note as it stands on a picture.
struct NoteBox {
    std::size_t index = 0;  ///< among the scene's notes
    QRectF box{};
    QFont font{};
    QStringList lines{};
    bool isCut = false;            ///< the text did not fit, and is elided
    std::optional<QPointF> tip{};  ///< the tip of the note's arrow

    /// The words wrapped into a box that suits `room`, in smaller print if they need that. The box
    /// is yet to be moved to its place.
    static NoteBox holding(const QString& words, QSizeF room);

    void paintArrow(QPainter& painter, const Theme& theme) const;
    void paintBox(QPainter& painter, const Theme& theme) const;
};

}  // namespace hillhop
