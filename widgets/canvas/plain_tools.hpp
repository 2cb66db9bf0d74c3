#pragma once

#include <QCoreApplication>

#include "widgets/canvas/canvas_tool.hpp"

namespace hillhop {

// The tools that do not edit the scene.

/// A drag with the middle or the right button moves the view.
class PanTool final : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(hillhop::PanTool)

public:
    using CanvasTool::CanvasTool;

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    QPointF last_;
};

/// A click in the legend switches that overlay.
class LegendTool final : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(hillhop::LegendTool)

public:
    using CanvasTool::CanvasTool;

    [[nodiscard]] std::optional<Hover> hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;

private:
    [[nodiscard]] const Overlay* switchAt(QPointF pointer) const;
};

/// A click on a magnifier that shows another frame pauses there.
class MagnifierTool final : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(hillhop::MagnifierTool)

public:
    using CanvasTool::CanvasTool;

    [[nodiscard]] std::optional<Hover> hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;

private:
    [[nodiscard]] std::optional<FrameIndex> frameAt(QPointF pointer) const;
};

/// A press that no other tool takes is the game's button.
class GameButtonTool final : public CanvasTool {
public:
    using CanvasTool::CanvasTool;

    bool press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
};

}  // namespace hillhop
