#pragma once

#include <QCoreApplication>

#include "widgets/canvas/placing_tool.hpp"

namespace hillhop {

/// Drops in a ready loop, ramp, half-pipe or gap. A drag sets its size.
class ShapeTool final : public PathPlacingTool {
    Q_DECLARE_TR_FUNCTIONS(hillhop::ShapeTool)

public:
    ShapeTool(Session& session, const CanvasState& canvas)
        : PathPlacingTool(session, canvas, PathMode::Kind::Drop) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    [[nodiscard]] bool isEditing() const override { return foot_.has_value(); }
    void cancel() override;
    void pressKey(const QKeyEvent& key) override;

private:
    void paintPreview(QPainter& painter) const override;
    [[nodiscard]] double usualSize() const;
    [[nodiscard]] editing::Insertion insertion() const;
    void drop();

    std::optional<Vec2> foot_;    ///< where the button went down
    std::optional<double> size_;  ///< empty until a drag sets the size
};

}  // namespace hillhop
