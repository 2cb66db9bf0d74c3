#pragma once

#include <QCoreApplication>
#include <map>

#include "widgets/canvas/canvas_tool.hpp"
#include "widgets/session/session.hpp"

namespace hillhop {

/// One freehand stroke over a list of points. The stroke replaces the points in its x range.
class Sketch {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Sketch)

public:
    /// `pixel` is the world size of a pixel on screen.
    Sketch(Session& session, ParamId list, double pixel);

    void drawTo(Vec2 pointer);
    [[nodiscard]] Gesture gesture() const { return gesture_; }

    /// Takes one point out of the list.
    static void erase(Session& session, const Address& cell);

private:
    Session& session_;
    ParamId list_;
    double pixel_;
    Rows original_;
    Gesture gesture_;
    std::map<double, double> stroke_;  ///< y by x
    std::optional<double> lastX_;
};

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
