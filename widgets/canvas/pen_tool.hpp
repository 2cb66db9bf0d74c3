#pragma once

#include <QCoreApplication>

#include "core/ground/editing/pen.hpp"
#include "widgets/canvas/placing_tool.hpp"
#include "widgets/session/path_change.hpp"

namespace hillhop {

/// Draws a path or a zone through the points that are clicked, or along a drag. The whole path is
/// one step to undo.
class PenTool final : public PathPlacingTool {
    Q_DECLARE_TR_FUNCTIONS(hillhop::PenTool)

public:
    PenTool(Session& session, const CanvasState& canvas)
        : PathPlacingTool(session, canvas, PathMode::Kind::Draw) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    [[nodiscard]] bool isEditing() const override { return change_ || !waypoints_.empty(); }
    void cancel() override;
    void noticeModes() override;
    [[nodiscard]] bool wants(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;

private:
    using Waypoints = std::vector<editing::Waypoint>;

    void paintPreview(QPainter& painter) const override;
    [[nodiscard]] const editing::Drawing& drawing() const;
    /// The aim, snapped to the path's first or last point, or to the end of a rail.
    [[nodiscard]] editing::Waypoint target(std::size_t placed) const;
    /// Whether the path can go no further: it is closed, or has run into a rail.
    [[nodiscard]] bool isComplete() const;
    void place(bool isCorner);
    void show();
    void finish();
    void addZone(ZoneKind kind);

    std::optional<PathChange> change_;  ///< only for a path: a zone waits until it is closed
    std::optional<ZoneKind> zone_;
    Waypoints waypoints_;
    std::vector<Vec2> stroke_;      ///< pointer positions of the current freehand drag
    std::size_t beforeStroke_ = 0;  ///< the waypoint count up to and including the stroke's start
};

}  // namespace hillhop
