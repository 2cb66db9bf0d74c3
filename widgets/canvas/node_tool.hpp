#pragma once

#include <QCoreApplication>

#include "widgets/canvas/canvas_tool.hpp"
#include "widgets/session/path_change.hpp"

namespace hillhop {

/// Edits paths: drags their nodes, tangents and bends, and adds and deletes nodes.
class NodeTool final : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(hillhop::NodeTool)

public:
    using CanvasTool::CanvasTool;

    [[nodiscard]] std::optional<Hover> hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    [[nodiscard]] bool isEditing() const override { return drag_.has_value(); }
    void cancel() override;

    [[nodiscard]] bool wants(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    bool chooseNext(int direction) override;
    [[nodiscard]] bool hasChosen() const override { return editor().chosen().has_value(); }
    [[nodiscard]] std::optional<Vec2> chosenAt() const override {
        const std::optional<editing::Knob>& knob = editor().chosen();
        return knob && knob->kind != editing::Knob::Kind::Whole ? std::optional(knob->at)
                                                                : std::nullopt;
    }
    void letGo() override;

    void paint(QPainter& painter) const override;

private:
    /// What is under the pointer: a knob, or a `place` on a route with a knob of kind `Whole`.
    struct Target {
        editing::Knob knob;
        std::optional<editing::Place> place{};
    };

    struct Drag {
        Target target;
        PathChange change;
        Vec2 grabbedAt{};
        Vec2 offset{};
        bool hasMoved = false;
    };

    [[nodiscard]] PathEditor& editor() const { return session().paths(); }
    [[nodiscard]] bool isOn() const;
    [[nodiscard]] std::vector<editing::Knob> knobsInView(const editing::Drawing& drawing) const;
    /// The knob nearest to `point`, if it is close enough to grab.
    [[nodiscard]] std::optional<editing::Knob> knobAt(const std::vector<editing::Knob>& knobs,
                                                      Vec2 point) const;
    [[nodiscard]] std::optional<Target> targetAt(Vec2 point) const;
    [[nodiscard]] QString hintOf(const Target& target) const;
    [[nodiscard]] Drag dragOf(const Target& target, Vec2 grabbedAt) const;
    /// `reach` is the snapping distance in world units; 0 turns snapping off.
    void move(Drag& drag, Vec2 offset, double reach) const;
    /// Whether `knob` is another node of the route whose node was chosen before this press.
    [[nodiscard]] bool endsStretch(const editing::Knob& knob) const;
    void choose(const editing::Knob& knob);
    void nudge(const editing::Knob& knob, const QKeyEvent& key);
    void paintDrag(QPainter& painter, const PathChange& change) const;
    void paintKnobs(QPainter& painter, const editing::Drawing& drawing,
                    const std::vector<editing::Knob>& knobs) const;

    std::optional<editing::Knob> lastChosen_;
    std::optional<Drag> drag_;
    std::optional<Drag> nudge_;
};

}  // namespace hillhop
