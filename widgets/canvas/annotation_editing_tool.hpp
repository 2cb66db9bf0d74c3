#pragma once

#include <QCoreApplication>
#include <vector>

#include "widgets/canvas/annotating.hpp"

namespace hillhop {

/// Chooses, moves, edits and deletes the annotations on view, while playback is paused.
class AnnotationEditingTool final : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(hillhop::AnnotationEditingTool)

public:
    using CanvasTool::CanvasTool;

    [[nodiscard]] std::optional<Hover> hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    [[nodiscard]] bool isEditing() const override { return drag_ && drag_->hasMoved; }
    void cancel() override;

    [[nodiscard]] bool wants(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    bool chooseNext(int direction) override;
    [[nodiscard]] bool hasChosen() const override { return chosenGrip().has_value(); }
    void letGo() override { annotator().choose({}); }
    void paint(QPainter& painter) const override;

private:
    /// A draggable part: a text box, or a point as a box of zero size.
    struct Grip {
        AnnotationPart part;
        QRectF box;
    };

    /// A move of the chosen part, by the mouse or by a key that is kept down.
    struct Move {
        Grip grip;
        Annotation before;
        QRectF words;  ///< a note's box before the move
        Gesture gesture = Gesture::None;
        QPointF pressedAt{};
        QPointF shift{};  ///< on the screen, so far
        bool hasMoved = false;
        bool isSecondClick = false;
        Snap snap{};
    };

    [[nodiscard]] Annotator& annotator() const { return session().annotator(); }
    [[nodiscard]] std::vector<Grip> grips() const;
    [[nodiscard]] std::optional<Grip> gripOf(const AnnotationPart& part) const;
    [[nodiscard]] bool isOnLineOf(const AnnotationPart& part, QPointF pointer) const;
    [[nodiscard]] std::optional<Grip> gripAt(QPointF pointer) const;
    [[nodiscard]] std::optional<Grip> chosenGrip() const;
    void choose(const Grip& grip);
    [[nodiscard]] Move beginMove(const Grip& grip) const;
    void apply(Move& move, Qt::KeyboardModifiers modifiers) const;
    void edit(const Grip& grip);

    std::optional<Move> drag_;
    std::optional<Move> nudge_;
};

}  // namespace hillhop
