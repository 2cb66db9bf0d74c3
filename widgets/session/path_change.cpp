#include "widgets/session/path_change.hpp"

namespace hillhop {

PathChange::PathChange(PathEditor& editor, Document& document, QString title)
    : editor_(editor),
      title_(std::move(title)),
      gesture_(document.newGesture()),
      drawing_(editor.drawing()),
      reviser_(*drawing_),
      written_(editor.texts()) {}

void PathChange::show(editing::Revision revision) {
    constexpr std::size_t kMostLiveEdges = 3000;
    // Each move takes about a microsecond for every route, touched or not.
    constexpr std::size_t kMostLiveRoutes = 20'000;
    revision_ = std::move(revision);
    isWaiting_ = true;
    if (revision_.newEdgeCount() <= kMostLiveEdges && drawing_->routes().size() <= kMostLiveRoutes)
        finish();
}

void PathChange::finish() {
    if (!std::exchange(isWaiting_, false) || !isCurrent()) return;
    editor_.write(title_, reviser_.revised(revision_), gesture_);
    written_ = editor_.texts();
}

void PathChange::cancel() {
    // Back where it began, the gesture leaves no step to undo.
    revision_ = {};
    isWaiting_ = true;
    finish();
}

}  // namespace hillhop
