#pragma once

#include <QCursor>
#include <QKeyEvent>

#include "widgets/controls/keys.hpp"
#include "widgets/render/annotation_layout.hpp"
#include "widgets/session/session.hpp"

class QPainter;

namespace hillhop {

/// In screen pixels: how near the pointer must be to take hold of something.
inline constexpr double kGrabPixels = 11;
/// A press that moves less is a click.
inline constexpr double kTremorPixels = 3;

/// What the canvas shows. The canvas keeps this up to date for its tools.
struct CanvasState {
    View view;
    Theme theme;
    std::optional<QPointF> pointer;  ///< empty when the mouse is outside the canvas
    bool isPlayView = false;
    // The fields below are as last painted.
    std::vector<Handle> handles;
    std::optional<ParamId> drawable;
    std::vector<std::pair<const Overlay*, QRectF>> switches;
    QRectF magnifier{};
    std::optional<FrameIndex> magnifiedFrame{};  ///< the inset's frame, if not the viewed frame
    AnnotationLayout annotations{};
    Picture picture{};  ///< to snap to; empty unless playback is paused

    /// The world size of a pixel on screen.
    [[nodiscard]] double pixel() const { return 1 / view.scale; }
};

/// A mouse event.
struct Pointer {
    QPointF onScreen;
    Vec2 at{};  ///< in the world
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
    bool isSecondClick = false;  ///< a double click, whose first click went to the same tool
};

/// The cursor and tooltip that show what a press would do.
struct Hover {
    Qt::CursorShape cursor = Qt::ArrowCursor;
    QString tip{};
};

/// One way to use the canvas. The canvas offers each event to its tools in turn, and the one that
/// takes a press has the mouse until the release.
class CanvasTool {
public:
    CanvasTool(Session& session, const CanvasState& canvas) : session_(session), canvas_(canvas) {}
    virtual ~CanvasTool() = default;

    /// Returns nothing if a press here would not concern this tool.
    [[nodiscard]] virtual std::optional<Hover> hover(const Pointer& /*pointer*/) { return {}; }
    /// Returns whether the tool takes the press.
    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}

    /// Whether an edit of the scene is in progress. The camera then stands still, since a following
    /// camera would run away from the pointer, and Escape cancels.
    [[nodiscard]] virtual bool isEditing() const { return false; }
    /// Reverts the edit in progress.
    virtual void cancel() {}
    /// Called after the paths or a mode have changed, whether by this tool or not.
    virtual void noticeModes() {}

    /// Whether the tool overrides the window's shortcut for this key.
    [[nodiscard]] virtual bool wants(const QKeyEvent& /*key*/) const { return false; }
    virtual void pressKey(const QKeyEvent& /*key*/) {}
    /// Selects the tool's next visible handle, or with a `direction` of −1 the previous one. Past
    /// the last handle it clears the selection, and returns false.
    virtual bool chooseNext(int /*direction*/) { return false; }
    [[nodiscard]] virtual bool hasChosen() const { return false; }
    /// Where the chosen handle is, if it is a single point.
    [[nodiscard]] virtual std::optional<Vec2> chosenAt() const { return std::nullopt; }
    virtual void letGo() {}

    /// Paints over the scene, and never into a screenshot.
    virtual void paint(QPainter& /*painter*/) const {}

protected:
    [[nodiscard]] Session& session() const { return session_; }
    [[nodiscard]] const CanvasState& canvas() const { return canvas_; }

private:
    Session& session_;
    const CanvasState& canvas_;
};

/// Whether this is the key that adds a point.
inline bool addsPoint(const QKeyEvent& key) {
    return key.key() == Qt::Key_Insert || key.key() == Qt::Key_Plus;
}

/// The item after the one that `isPresent`, or the first if none is. Nothing after the last.
template <class Item, class IsPresent>
std::optional<Item> itemAfter(std::vector<Item> items, int direction, const IsPresent& isPresent) {
    if (direction < 0) std::ranges::reverse(items);
    auto next = std::ranges::find_if(items, isPresent);
    next = next == items.end() ? items.begin() : next + 1;
    return next == items.end() ? std::nullopt : std::optional(*next);
}

}  // namespace hillhop
