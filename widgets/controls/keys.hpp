#pragma once

#include <QKeyEvent>
#include <optional>

namespace hillhop {

inline bool isEnter(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

/// One step for an arrow key, or ten with Shift, with y down. Nothing for any other key.
inline std::optional<QPoint> arrowStep(const QKeyEvent& key) {
    const int size = key.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    switch (key.key()) {
        case Qt::Key_Left: return QPoint(-size, 0);
        case Qt::Key_Right: return QPoint(size, 0);
        case Qt::Key_Up: return QPoint(0, -size);
        case Qt::Key_Down: return QPoint(0, size);
        default: return std::nullopt;
    }
}

}  // namespace hillhop
