#pragma once

#include "core/ground/editing/drawing.hpp"
#include "widgets/session/path_editor.hpp"

namespace hillhop {

/// One gesture on the paths, which is one step to undo. Each revision is of the drawing as it was
/// when the gesture began.
class PathChange {
public:
    PathChange(PathEditor& editor, Document& document, QString title);

    [[nodiscard]] const editing::Drawing& drawing() const { return *drawing_; }
    /// False once something else, such as an undo, changed the paths. `finish` then does nothing.
    [[nodiscard]] bool isCurrent() const {
        return editor_.isAvailable() && editor_.paths() == written_;
    }

    /// Applies the revision at once, so that the run follows. With thousands of edges that is too
    /// slow, so the revision waits for `finish`.
    void show(editing::Revision revision);
    /// The last revision passed to `show`.
    [[nodiscard]] const editing::Revision& revision() const { return revision_; }
    [[nodiscard]] bool isWaiting() const { return isWaiting_; }
    void finish();
    void cancel();

private:
    PathEditor& editor_;
    QString title_;
    Gesture gesture_;
    std::shared_ptr<const editing::Drawing> drawing_;
    Paths written_;
    editing::Revision revision_;
    bool isWaiting_ = false;
};

}  // namespace hillhop
