#pragma once

#include "widgets/session/path_editor.hpp"

namespace hillhop {

/// One gesture on the paths, which is one step to undo. Each revision is of the drawing as it was
/// when the gesture began.
class PathChange {
public:
    PathChange(PathEditor& editor, Document& document, QString title);

    [[nodiscard]] const editing::Drawing& drawing() const { return *drawing_; }
    /// False once something else, such as an undo, has changed the paths. It then does nothing.
    [[nodiscard]] bool isCurrent() const {
        return editor_.isAvailable() && editor_.texts() == written_;
    }

    /// Changes the scene at once, so that the run follows. A large drawing takes too long to index
    /// at each move of the pointer, so there it waits for `finish`.
    void show(editing::Revision revision);
    [[nodiscard]] const std::optional<editing::Revision>& waiting() const { return waiting_; }
    void finish();
    void cancel();

private:
    PathEditor& editor_;
    Document& document_;
    QString title_;
    Gesture gesture_;
    std::shared_ptr<const editing::Drawing> drawing_;
    Texts written_;
    std::optional<editing::Revision> waiting_;
};

}  // namespace hillhop
