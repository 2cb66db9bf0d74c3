#include "core/timeline/playhead.hpp"

namespace hillhop {

Playhead::Playhead(const SharedScene& scene)
    : scene_(scene),
      values_(std::make_shared<const Values>(scene->valuesAt(0))),
      model_(scene->kind().start(*values_)) {
    findCursors();
}

Playhead::Playhead(SharedScene scene, const Bookmark& bookmark)
    : scene_(std::move(scene)),
      frame_(bookmark.frame),
      values_(bookmark.values),
      model_(bookmark.checkpoint()) {
    findCursors();
}

void Playhead::findCursors() {
    const auto& holds = scene_->holds();
    const auto& edits = scene_->edits();
    holdsAhead_ = {std::ranges::upper_bound(holds, frame_, {}, &Hold::to), holds.end()};
    editsAhead_ = {std::ranges::upper_bound(edits, frame_, {}, &Edit::frame), edits.end()};
}

void Playhead::applyEdits() {
    Values values = *values_;
    while (!editsAhead_.empty() && editsAhead_.front().frame == frame_ + 1) {
        values.set(editsAhead_.front().address, editsAhead_.front().value);
        editsAhead_ = editsAhead_.subspan(1);
    }
    values_ = std::make_shared<const Values>(std::move(values));
    model_->retune(*values_);
}

void Playhead::setFuture(SharedScene scene) {
    scene_ = std::move(scene);
    findCursors();
}

void Playhead::advance(bool held) {
    if (!editsAhead_.empty() && editsAhead_.front().frame == frame_ + 1) applyEdits();
    model_->step(held);
    ++frame_;
    if (!holdsAhead_.empty() && holdsAhead_.front().to == frame_)
        holdsAhead_ = holdsAhead_.subspan(1);
}

void Playhead::advanceTo(FrameIndex frame) {
    while (frame_ < frame) advance();
}

}  // namespace hillhop
