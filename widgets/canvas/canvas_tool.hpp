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

/// What the canvas has on view. It keeps this up to date for its tools.
struct CanvasState {
    View view;
    Theme theme;
    std::optional<QPointF> pointer;  ///< while it is over the canvas
    bool isPlayView = false;
    // These are as last painted.
    std::vector<Handle> handles;
    std::optional<ParamId> drawable;
    std::vector<std::pair<const Overlay*, QRectF>> switches;
    QRectF magnifier{};
    std::optional<FrameIndex> magnifiedFrame{};  ///< if that is not the viewed one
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
    bool isSecondClick = false;  ///< of a double click, whose first went to the same tool
};

/// How the canvas says what a press would do.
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

    /// Nothing, if the tool has no use for this place.
    [[nodiscard]] virtual std::optional<Hover> hover(const Pointer& /*pointer*/) { return {}; }
    /// Returns whether it takes the press.
    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}

    /// Whether it is part of the way through a change to the scene. The camera then stands still,
    /// since a following one would run away from the pointer, and Escape cancels.
    [[nodiscard]] virtual bool isEditing() const { return false; }
    /// Takes that change back.
    virtual void cancel() {}
    /// The paths or a mode have changed, perhaps by other hands than its own.
    virtual void noticeModes() {}

    /// Whether it would take this key from the window's shortcuts.
    [[nodiscard]] virtual bool wants(const QKeyEvent& /*key*/) const { return false; }
    virtual void pressKey(const QKeyEvent& /*key*/) {}
    /// Gives the keyboard its next handle in view, or with a `direction` of −1 the one before.
    /// Past the last one it chooses none, and returns false.
    virtual bool chooseNext(int /*direction*/) { return false; }
    [[nodiscard]] virtual bool hasChosen() const { return false; }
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
