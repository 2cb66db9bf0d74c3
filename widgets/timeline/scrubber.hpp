#pragma once

#include <QWidget>

#include "widgets/timeline/timeline_rows.hpp"

namespace hillhop {

/// The timeline. A drag in the ruler seeks, and with Shift sets the loop. A drag in the row of
/// holds draws, moves or stretches a hold. The wheel zooms, and a middle drag pans.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    explicit Scrubber(Session& session);

    [[nodiscard]] TimelineRows rows() const { return {session_, rect()}; }

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {300, TimelineRows::kHeight}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    using Drag = std::function<void(QPointF pointer)>;

    [[nodiscard]] Drag beginDrag(const QMouseEvent& event);
    [[nodiscard]] Drag dragHold(QPointF from);
    /// Deletes the hold or the edits under `pointer`.
    void removeAt(QPointF pointer);

    Session& session_;
    Drag drag_;
};

}  // namespace hillhop
