#pragma once

#include "widgets/canvas/placing_tool.hpp"

namespace hillhop {

/// Stands a finish line where the user clicks.
class FinishLineTool final : public PathPlacingTool {
public:
    FinishLineTool(Session& session, const CanvasState& canvas)
        : PathPlacingTool(session, canvas, PathMode::Kind::FinishLine) {}

    bool press(const Pointer& pointer) override;
    void pressKey(const QKeyEvent& key) override;

private:
    void paintPreview(QPainter& painter) const override;
    [[nodiscard]] Zone line() const;
    void place();
};

}  // namespace hillhop
