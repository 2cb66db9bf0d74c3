#include "widgets/session/path_change.hpp"

namespace hillhop {

PathChange::PathChange(PathEditor& editor, Document& document, QString title)
    : editor_(editor),
      title_(std::move(title)),
      gesture_(document.newGesture()),
      drawing_(editor.drawing()),
      written_(editor.paths()) {}

void PathChange::show(editing::Revision revision) {
    constexpr std::size_t kMostLiveEdges = 3000;
    revision_ = std::move(revision);
    isWaiting_ = true;
    if (drawing_->edgeCount() <= kMostLiveEdges) finish();
}

void PathChange::finish() {
    if (!std::exchange(isWaiting_, false) || !isCurrent()) return;
    editor_.write(title_, *drawing_, revision_, gesture_);
    written_ = editor_.paths();
}

void PathChange::cancel() {
    // An empty revision restores the paths, so the gesture leaves no undo step.
    revision_ = {};
    isWaiting_ = true;
    finish();
}

}  // namespace hillhop
