#pragma once

#include "widgets/canvas/canvas_tool.hpp"

namespace hillhop {

/// A tool that puts things on the paths while its mode is on. It aims where the pointer is, or by
/// the arrows, and Escape leaves the mode.
class PlacingTool : public CanvasTool {
public:
    PlacingTool(Session& session, const CanvasState& canvas, PathMode::Kind kind)
        : CanvasTool(session, canvas), kind_(kind) {}

    [[nodiscard]] std::optional<Hover> hover(const Pointer& pointer) final;
    [[nodiscard]] bool wants(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paint(QPainter& painter) const final;

protected:
    [[nodiscard]] PathEditor& editor() const { return session().paths(); }
    [[nodiscard]] bool isOn() const { return editor().mode().kind == kind_; }
    /// In the world, how near to something it must aim to snap to it.
    [[nodiscard]] double reach() const { return kGrabPixels * canvas().pixel(); }
    [[nodiscard]] Vec2 aim() const;
    void aimAt(Vec2 point);
    static bool isEnter(const QKeyEvent& key) {
        return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    }

    /// Paints what a click would do.
    virtual void paintPreview(QPainter& painter) const = 0;

private:
    PathMode::Kind kind_;
    std::optional<Vec2> aim_;
    bool isAimedByKeys_ = false;
};

}  // namespace hillhop
