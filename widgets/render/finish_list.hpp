#pragma once

#include <QPointF>

#include "widgets/render/shot.hpp"

class QPainter;

namespace hillhop {

/// Who has reached the goal by the frame on view, and when, in order.
class FinishList {
public:
    explicit FinishList(const Shot& shot);

    /// It is empty while nobody has finished.
    [[nodiscard]] QRectF areaAt(QPointF corner) const;
    void paint(QPainter& painter, QPointF corner, const Theme& theme) const;

private:
    struct Finisher {
        double time = 0;
        std::size_t lane = 0;
        QString name;
        QString when;
    };

    std::vector<Finisher> finishers_;
};

}  // namespace hillhop
