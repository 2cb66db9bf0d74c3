#pragma once

#include <QPixmap>
#include <QWidget>

#include "widgets/render/charts/plot.hpp"
#include "widgets/session/session.hpp"

namespace hillhop {

/// Plots of the timeline's visible span, with a cursor at the viewed frame. A click seeks.
class PlotsView : public QWidget {
    Q_OBJECT

public:
    explicit PlotsView(Session& session);

    /// The values of every lane at the frame under `pointer`.
    [[nodiscard]] QStringList readoutAt(QPointF pointer);

    [[nodiscard]] QSize sizeHint() const override { return {400, 140}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 90}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void invalidate();
    void redrawIfStale();
    [[nodiscard]] const Plot* plotAt(QPointF pointer);
    void paintReadout(QPainter& painter, const Theme& theme);

    Session& session_;
    std::vector<Plot> plots_;
    QImage drawn_;  ///< a cache of all but the cursor, which moves far more often
    std::optional<QPointF> pointer_;
};

}  // namespace hillhop
