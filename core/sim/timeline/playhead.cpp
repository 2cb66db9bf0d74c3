#include "core/sim/timeline/playhead.hpp"

namespace hillhop {

Playhead::Playhead(FrameSource source)
    : source_(std::move(source)),
      setup_(scene().kind().prepare(scene().valuesAt(0))),
      model_(startModel()) {
    if (source_.isWatched) {
        spectator_ = scene().kind().startSpectator();
        spectator_->watch(*model_, 0);
    }
    findCursors();
}

Playhead::Playhead(FrameSource source, const Bookmark& bookmark)
    : source_(std::move(source)),
      frame_(bookmark.frame),
      setup_(bookmark.setup),
      model_(startModel()) {
    model_->restore(bookmark.state);
    if (bookmark.spectator) spectator_ = bookmark.spectator->clone();
    findCursors();
}

std::unique_ptr<Model> Playhead::startModel() const {
    return spec().playsLog() ? spec().replay(setup_, scene().log().rows) : spec().start(setup_);
}

Frame Playhead::report() const {
    Frame frame;
    report(frame);
    return frame;
}

void Playhead::report(Frame& frame) const {
    const std::vector<Column>& columns = scene().kind().columns;
    frame.index = frame_;
    frame.pose = model_->pose();
    frame.cells.assign(columns.size(), std::nullopt);
    frame.events.clear();
    if (!isUnderWay()) return;
    model_->report(frame);
    for (const Readout<Model>& readout : spec().columns) {
        const auto column = std::ranges::find(columns, readout.column.key, &Column::key);
        if (column != columns.end())
            frame.cells[static_cast<std::size_t>(column - columns.begin())] = readout.read(*model_);
    }
}

std::unique_ptr<Model> Playhead::copyOfModel() const {
    std::unique_ptr<Model> copy = startModel();
    copy->restore(model_->save());
    return copy;
}

bool Playhead::wasJustEdited() const {
    return std::ranges::binary_search(scene().edits(), frame_, {}, &Edit::frame) ||
           std::ranges::binary_search(scene().placements(), frame_, {}, &Placement::frame);
}

void Playhead::findCursors() {
    const auto& holds = scene().holds();
    const auto& edits = scene().edits();
    holdsAhead_ = {std::ranges::upper_bound(holds, frame_, {}, &Hold::to), holds.end()};
    editsAhead_ = {std::ranges::upper_bound(edits, frame_, {}, &Edit::frame), edits.end()};
    const auto& placements = scene().placements();
    placementsAhead_ = {std::ranges::upper_bound(placements, frame_, {}, &Placement::frame),
                        placements.end()};
}

void Playhead::applyEdits(bool held) {
    Values values = setup_->values;
    bool keepsContact = false;
    while (!editsAhead_.empty() && editsAhead_.front().frame == frame_ + 1) {
        values.set(editsAhead_.front().address, editsAhead_.front().value);
        keepsContact = keepsContact || editsAhead_.front().keepsContact;
        editsAhead_ = editsAhead_.subspan(1);
    }
    setup_ = scene().kind().prepare(std::move(values));
    keepsContact ? model_->retuneInContact(setup_, held) : model_->retune(setup_);
}

void Playhead::setFuture(SharedScene scene) {
    const bool hasSameLog = scene->log().rows == source_.scene->log().rows;
    source_.scene = std::move(scene);
    if (!hasSameLog) model_ = copyOfModel();
    findCursors();
}

void Playhead::advance(bool held) {
    if (!editsAhead_.empty() && editsAhead_.front().frame == frame_ + 1) applyEdits(held);
    if (!placementsAhead_.empty() && placementsAhead_.front().frame == frame_ + 1) {
        model_->place(placementsAhead_.front(), held);
        placementsAhead_ = placementsAhead_.subspan(1);
    }
    if (frame_ >= source_.first) model_->step(held);
    ++frame_;
    if (spectator_) spectator_->watch(*model_, frame_);
    if (!holdsAhead_.empty() && holdsAhead_.front().to == frame_)
        holdsAhead_ = holdsAhead_.subspan(1);
}

void Playhead::advanceTo(FrameIndex frame) {
    while (frame_ < frame) advance();
}

}  // namespace hillhop
