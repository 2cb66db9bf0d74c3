#include "widgets/session/path_change.hpp"

namespace hillhop {

PathChange::PathChange(PathEditor& editor, Document& document, QString title)
    : editor_(editor),
      document_(document),
      title_(std::move(title)),
      gesture_(document.newGesture()),
      drawing_(editor.drawing()),
      written_(editor.texts()) {}

void PathChange::show(editing::Revision revision) {
    constexpr std::size_t kMostLiveEdges = 3000;
    waiting_ = std::move(revision);
    if (drawing_->edgeCount() <= kMostLiveEdges) finish();
}

void PathChange::finish() {
    const std::optional<editing::Revision> revision = std::exchange(waiting_, {});
    if (!revision || !isCurrent()) return;
    editor_.write(title_, drawing_->revised(*revision), gesture_);
    written_ = editor_.texts();
}

void PathChange::cancel() {
    // Back where it began, the gesture leaves no step to undo.
    waiting_.emplace();
    finish();
}

}  // namespace hillhop
