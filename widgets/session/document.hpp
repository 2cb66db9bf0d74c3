#pragma once

#include <QCoreApplication>
#include <QUndoStack>
#include <functional>
#include <map>

#include "core/sim/timeline/view_state.hpp"
#include "widgets/session/draft.hpp"
#include "widgets/session/messages.hpp"

namespace hillhop {

/// Changes made under the same gesture are undone as one.
enum class Gesture { None };

/// Owns the scene of each kind, and knows which one is open. Edits go through `change`, which
/// validates them and makes them undoable.
class Document {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Document)

public:
    using Mutation = std::function<void(Scene&)>;
    /// The state restored with a scene on undo or redo. An empty field leaves that state unchanged.
    struct Context {
        std::optional<FrameIndex> frame{};
        std::optional<Origin> origin{};
        std::optional<std::vector<Ghost>> ghosts{};
        std::optional<ViewState> view{};
    };
    /// Told of each change.
    using Listener = std::function<void(Changes, const Context&)>;
    using ViewSource = std::function<const ViewState&()>;

    /// `view` returns the open scene's view state.
    Document(Scene scene, Messages& messages, Listener listener, ViewSource view);

    [[nodiscard]] const SharedScene& scene() const { return draft().scene; }
    [[nodiscard]] const Draft& draft() const { return drafts_.at(open_); }
    /// The draft of this kind of scene, whether or not it is the open one.
    [[nodiscard]] const Draft& draftOf(const SceneKind& kind) const { return drafts_.at(kind.key); }

    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] Gesture newGesture() { return Gesture{++gestures_}; }

    /// Applies `mutate` to a copy of the scene. If that is valid it becomes the scene, and can be
    /// undone; if not, a message says why.
    bool change(const QString& title, const Mutation& mutate, Gesture gesture = Gesture::None);
    /// The same, and sets the ghosts in the same undo step.
    bool change(const QString& title, const Mutation& mutate, std::vector<Ghost> ghosts);
    /// Takes back what a gesture has changed, unless another change has come since.
    void revert(Gesture gesture);
    /// Like `change`, but goes to frame 0. Undoing it returns to `leftAt`.
    void replace(const QString& title, Scene scene, FrameIndex leftAt);
    /// Like `replace`, with the origin too, and goes to `frame`. Undoing it brings the view back.
    void open(const QString& title, const Draft& opened, FrameIndex leftAt, FrameIndex frame);

    /// Replaces the scene with no undo step of its own, so it is undone with the last change.
    void amend(SharedScene scene);
    /// Puts a later version of the scene's log in its place, with no undo step. Undo and redo keep
    /// it.
    void renewLog(const Log& log);
    [[nodiscard]] bool allows(const Mutation& mutate) const;

    void setOrigin(const Origin& origin);

private:
    class Command;

    /// A mutated copy of the scene. If that is invalid, posts a message and returns null.
    [[nodiscard]] SharedScene mutated(const Mutation& mutate);

    using Drafts = std::map<std::string_view, Draft>;  ///< by the kind's key

    Messages& messages_;
    Listener listener_;
    ViewSource view_;
    Drafts drafts_;
    std::string_view open_;

    QUndoStack history_;
    int gestures_ = 0;
};

}  // namespace hillhop
