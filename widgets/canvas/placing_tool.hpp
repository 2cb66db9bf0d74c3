#pragma once

#include "widgets/canvas/canvas_tool.hpp"

namespace hillhop {

/// A tool that places things on the canvas while its mode is on. The pointer or the arrow keys move
/// the aim point, and Escape leaves the mode.
class PlacingTool : public CanvasTool {
public:
    using CanvasTool::CanvasTool;

    [[nodiscard]] std::optional<Hover> hover(const Pointer& pointer) final;
    [[nodiscard]] bool wants(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paint(QPainter& painter) const final;

protected:
    [[nodiscard]] virtual bool isOn() const = 0;
    /// Switches its mode off.
    virtual void leave() = 0;
    /// The snapping distance, in world units.
    [[nodiscard]] double reach() const { return kGrabPixels * canvas().pixel(); }
    [[nodiscard]] Vec2 aim() const;
    void aimAt(const Pointer& pointer);
    /// The modifier keys of the last pointer event.
    [[nodiscard]] Qt::KeyboardModifiers modifiers() const { return modifiers_; }

    /// Paints what a click would do.
    virtual void paintPreview(QPainter& painter) const = 0;

private:
    std::optional<Vec2> aim_;
    Qt::KeyboardModifiers modifiers_;
    bool isAimedByKeys_ = false;
};

/// A placing tool that is on in one mode of path editing.
class PathPlacingTool : public PlacingTool {
public:
    PathPlacingTool(Session& session, const CanvasState& canvas, PathMode::Kind kind)
        : PlacingTool(session, canvas), kind_(kind) {}

protected:
    [[nodiscard]] PathEditor& editor() const { return session().paths(); }
    [[nodiscard]] bool isOn() const final { return editor().mode().kind == kind_; }
    void leave() final { editor().setMode({}); }

private:
    PathMode::Kind kind_;
};

}  // namespace hillhop
