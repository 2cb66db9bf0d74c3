#pragma once

#include <vector>

#include "widgets/canvas/annotating.hpp"
#include "widgets/canvas/placing_tool.hpp"

namespace hillhop {

/// Adds a note, a ruler or a protractor. A click places one of its points, and a drag two.
class AnnotationAddingTool final : public PlacingTool {
public:
    using PlacingTool::PlacingTool;

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    [[nodiscard]] bool isEditing() const override { return !points_.empty(); }
    void cancel() override;
    void noticeModes() override;
    void pressKey(const QKeyEvent& key) override;

private:
    [[nodiscard]] bool isOn() const override { return session().annotator().adding().has_value(); }
    void leave() override { session().annotator().setAdding({}); }
    void paintPreview(QPainter& painter) const override;

    [[nodiscard]] Snap target() const;
    void place();
    /// Adds the item if it has all its points.
    void finish();
    /// `middle` is the box's centre on screen. It defaults to above or below `target`.
    void addNote(Vec2 target, std::optional<QPointF> middle);

    std::optional<AnnotationKind> kind_;  ///< the kind that `points_` were placed for
    std::vector<Vec2> points_;
    std::optional<QPointF> pressedAt_;
};

}  // namespace hillhop
