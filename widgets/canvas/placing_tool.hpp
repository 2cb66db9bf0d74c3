#pragma once

#include "widgets/canvas/canvas_tool.hpp"

namespace hillhop {

/// A tool that puts things on the picture while its mode is on. It aims where the pointer is, or by
/// the arrows, and Escape leaves the mode.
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
    /// In the world, how near to something it must aim to snap to it.
    [[nodiscard]] double reach() const { return kGrabPixels * canvas().pixel(); }
    [[nodiscard]] Vec2 aim() const;
    void aimAt(const Pointer& pointer);
    /// Those that were down when the pointer last aimed.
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
