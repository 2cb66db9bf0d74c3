#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>
#include <optional>

#include "widgets/render/theme.hpp"

class QPainter;

namespace hillhop {

/// A note as it stands on a picture.
struct NoteBox {
    std::size_t index = 0;  ///< among the scene's notes
    QRectF box{};
    QFont font{};
    QStringList lines{};
    bool isCut = false;            ///< since not all of its words fit
    std::optional<QPointF> tip{};  ///< of its arrow

    /// The words wrapped into a box that suits `room`, in smaller print if they need that. The box
    /// is yet to be moved to its place.
    static NoteBox holding(const QString& words, QSizeF room);

    void paintArrow(QPainter& painter, const Theme& theme) const;
    void paintBox(QPainter& painter, const Theme& theme) const;
};

}  // namespace hillhop
