#pragma once

#include <QWidget>

#include "widgets/canvas/camera.hpp"
#include "widgets/canvas/handle_drag.hpp"
#include "widgets/canvas/sketch.hpp"

namespace hillhop {

/// Shows the session's moment, and turns the mouse into drags, pans, zooms and the game's button.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Session& session, QWidget* parent = nullptr);

    [[nodiscard]] Shot shot() const { return session_.shot(Theme::of(palette())); }
    [[nodiscard]] View view() const { return camera_.view(shot(), rect()); }
    /// As shown, without the handles, at the screen's resolution.
    [[nodiscard]] QImage screenshot() const;

    /// What brings back this very picture.
    [[nodiscard]] Staging staging() const;

    void zoomBy(double factor);
    void follow();
    void resetView();

    [[nodiscard]] QSize minimumSizeHint() const override { return {320, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] std::optional<Handle> handleAt(QPointF pointer) const;
    void paintHandles(QPainter& painter, const View& view) const;
    void beginDrag(const QMouseEvent& event, const std::optional<Handle>& handle);
    void endDrag();

    Session& session_;
    Camera camera_;
    std::vector<Handle> handles_;  ///< as last painted
    std::optional<ParamId> drawable_;
    std::optional<HandleDrag> drag_;
    std::optional<Sketch> sketch_;
    bool followAfterDrag_ = false;
    std::optional<QPointF> panFrom_;
};

}  // namespace hillhop
