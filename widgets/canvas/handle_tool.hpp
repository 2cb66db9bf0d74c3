#pragma once

#include <QCoreApplication>

#include "widgets/canvas/canvas_tool.hpp"
#include "widgets/canvas/handle_drag.hpp"

namespace hillhop {

/// Moves the handles that a model's explanation declares, by the mouse or by the arrows.
class HandleTool final : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(hillhop::HandleTool)

public:
    using CanvasTool::CanvasTool;

    [[nodiscard]] std::optional<Hover> hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { drag_.reset(); }
    [[nodiscard]] bool isEditing() const override { return drag_.has_value(); }
    void cancel() override;

    [[nodiscard]] bool wants(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    bool chooseNext(int direction) override;
    [[nodiscard]] bool hasChosen() const override { return chosen_.has_value(); }
    [[nodiscard]] std::optional<Vec2> chosenAt() const override;
    void letGo() override;

    void paint(QPainter& painter) const override;

private:
    [[nodiscard]] bool isChosen(const Handle& handle) const {
        return chosen_ && handle.isSameAs(*chosen_);
    }
    void nudge(const Handle& handle, const QKeyEvent& key);
    void addPointAfter(const Handle& point);

    std::optional<HandleDrag> drag_;
    std::optional<Handle> chosen_;
    std::optional<HandleDrag> nudge_;
    Vec2 nudged_{};
};

}  // namespace hillhop
