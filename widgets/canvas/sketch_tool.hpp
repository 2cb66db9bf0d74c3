#pragma once

#include "widgets/canvas/canvas_tool.hpp"
#include "widgets/canvas/sketch.hpp"

namespace hillhop {

/// With Shift or Ctrl, draws on a list of points. Ctrl+click on one of them deletes it.
class SketchTool final : public CanvasTool {
public:
    using CanvasTool::CanvasTool;

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { sketch_.reset(); }
    [[nodiscard]] bool isEditing() const override { return sketch_.has_value(); }
    void cancel() override;

private:
    std::optional<Sketch> sketch_;
};

}  // namespace hillhop
