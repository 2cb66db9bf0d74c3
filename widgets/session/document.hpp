#pragma once

#include <QObject>
#include <QUndoGroup>
#include <QUndoStack>
#include <functional>

#include "widgets/session/draft.hpp"

namespace hillhop {

/// Changes made under the same gesture are undone as one.
enum class Gesture { None };

/// The open scene. Every change to it takes the one path of `change`.
class Document : public QObject {
    Q_OBJECT

public:
    using Mutation = std::function<void(Scene&)>;

    explicit Document(Scene scene);

    [[nodiscard]] const SharedScene& scene() const { return draft_.scene; }
    [[nodiscard]] const Draft& draft() const { return draft_; }
    [[nodiscard]] QUndoGroup& history() { return history_; }
    [[nodiscard]] Gesture newGesture() { return Gesture{++gestures_}; }

    /// Applies `mutate` to a copy of the scene. If that is valid it becomes the scene, and can be
    /// undone; if not, `refused` says why.
    bool change(const QString& title, const Mutation& mutate, Gesture gesture = Gesture::None);
    /// Like `change`, but goes to frame 0. Undoing it returns to `leftAt`.
    void replace(const QString& title, Scene scene, FrameIndex leftAt);
    /// Like `replace`, with the origin too.
    void open(const QString& title, const Draft& draft, FrameIndex leftAt);
    /// The changes from here to `endExcursion` have a history of their own, and are then undone.
    void beginExcursion() { history_.setActiveStack(&excursion_); }
    void endExcursion();
    [[nodiscard]] bool allows(const Mutation& mutate) const;

    void setOrigin(const Origin& origin);

signals:
    /// With a frame to go to, if the change calls for one.
    void sceneChanged(std::optional<hillhop::FrameIndex> goTo);
    void refused(const QString& reason);
    void originChanged();

private:
    class Command;

    Draft draft_;
    QUndoGroup history_;
    QUndoStack work_{&history_};
    QUndoStack excursion_{&history_};
    int gestures_ = 0;
};

}  // namespace hillhop
