#pragma once

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>

#include "widgets/canvas/camera.hpp"
#include "widgets/canvas/canvas_tool.hpp"

class QSinglePointEvent;

namespace hillhop {

/// Shows the session's moment, holds the camera, and hands the mouse and the keys to its tools.
class Canvas : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Canvas)

public:
    explicit Canvas(Session& session, QWidget* parent = nullptr);

    [[nodiscard]] Shot shot() const { return session_.shot(Theme::of(palette())); }
    [[nodiscard]] View view() const { return storableView(shot(), area()); }
    /// Whether the user has zoomed or panned.
    [[nodiscard]] bool isViewChosen() const { return camera().fixed || camera().zoom != 1; }
    /// The picture as shown, without the handles, at the screen's resolution.
    [[nodiscard]] QImage screenshot() const;

    /// The scene and the view state that reproduce the picture on screen.
    [[nodiscard]] ViewedScene viewed() const;

    /// Draws lines and words this many times as large, as for a presentation.
    void setMagnification(double factor);
    /// The centre of this overlay's legend entry, as last painted.
    [[nodiscard]] std::optional<QPointF> switchOf(const Overlay& overlay) const;

    void zoomBy(double factor);
    /// Pans by this share of the canvas's size.
    void pan(Vec2 share);
    /// Stops following, and fits the view around `bounds`.
    void showAll(const Rect& bounds) {
        setCamera({viewAboveLegend(shot(), bounds, area()).viewport()});
    }
    void follow();
    void resetView();
    /// Selects the next or the previous visible handle for keyboard editing.
    void chooseHandle(int direction);

    [[nodiscard]] QSize minimumSizeHint() const override { return {320, 200}; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] const Camera& camera() const { return session_.view().camera; }
    void setCamera(const Camera& camera);
    /// Stops following, and fixes the camera at `view`.
    void stayAt(const View& view) { setCamera({view.viewport(), camera().zoom}); }
    void showChanges(Changes changes);

    /// The widget's area and an event's position, in layout units: pixels over the magnification.
    [[nodiscard]] QRectF area() const { return {{}, QSizeF(size()) / magnification_}; }
    [[nodiscard]] QPointF positionOf(const QSinglePointEvent& event) const;
    /// Also updates the view and the pointer in `state_`.
    Pointer pointerOf(const QSinglePointEvent& event);
    /// The shot's explanation, with only the handles that can be used now.
    [[nodiscard]] Explanation explanationOf(const Shot& shot, const View& view) const;
    void hover(const Pointer& pointer);
    /// Updates `state_` from the scene, which may not have been painted yet.
    void refreshState();
    /// Whether there is an annotation, or one is being added.
    [[nodiscard]] bool isAnnotated() const;
    void takeAnnotations(const Shot& shot, const Explanation& explanation);

    [[nodiscard]] CanvasTool* editingTool() const;
    [[nodiscard]] std::optional<Vec2> editedPlace() const;
    [[nodiscard]] CanvasTool* toolWanting(const QKeyEvent& key) const;
    /// Runs a tool's action, and freezes the camera while any tool is editing.
    void use(const std::function<void()>& act);
    void followAfterEdit();

    Session& session_;

    double magnification_ = 1;
    QTimer dimming_;
    QImage buffer_;
    CanvasState state_;
    std::vector<std::unique_ptr<CanvasTool>> tools_;  ///< in the order that events are offered
    std::map<Qt::MouseButton, CanvasTool*> holders_;  ///< the tool that took each held button
    const CanvasTool* lastPressed_ = nullptr;
    PathMode pathMode_;
    bool resumesFollowing_ = false;  ///< set while an edit has frozen the camera
};

}  // namespace hillhop
