#include "widgets/canvas/pen_tool.hpp"

#include "widgets/canvas/handles.hpp"

namespace hillhop {

void PenTool::noticeModes() {
    const bool isSameKind = std::exchange(zone_, editor().mode().zone) == editor().mode().zone;
    if (isOn() && isSameKind && (!change_ || change_->isCurrent())) return;
    if (change_) change_->finish();
    change_.reset();
    waypoints_.clear();
    stroke_.clear();
}

const editing::Drawing& PenTool::drawing() const {
    static const editing::Drawing kNoRails{Paths()};
    if (zone_) return kNoRails;
    return change_ ? change_->drawing() : *editor().drawing();
}

editing::Waypoint PenTool::target(std::size_t placed) const {
    const std::optional<editing::Knob> start = placed > 0 ? waypoints_.front().end : std::nullopt;
    if (placed > 2 && !start && distance(aim(), waypoints_.front().at) <= reach())
        return waypoints_.front();
    const std::optional<editing::Knob> end = drawing().endNear(aim(), reach(), start);
    return {end ? end->at : aim(), false, end};
}

bool PenTool::isComplete() const {
    return waypoints_.size() > 1 &&
           (waypoints_.back().end || waypoints_.back() == waypoints_.front());
}

void PenTool::place(bool isCorner) {
    if (!change_ && !zone_) change_.emplace(editor(), session().document(), tr("Draw a Path"));
    if (!waypoints_.empty() &&
        distance(aim(), waypoints_.back().at) <= kTremorPixels * canvas().pixel()) {
        if (waypoints_.size() > 1) finish();
        return;
    }
    editing::Waypoint next = target(waypoints_.size());
    if (waypoints_.empty() || next != waypoints_.front()) next.isCorner = isCorner;
    waypoints_.push_back(next);
    isComplete() ? finish() : show();
}

void PenTool::show() {
    if (change_) change_->show(drawn(change_->drawing(), waypoints_));
}

void PenTool::finish() {
    show();
    if (zone_ && waypoints_.size() > 2) addZone(*zone_);
    editor().setMode({});
    noticeModes();
}

void PenTool::addZone(ZoneKind kind) {
    Waypoints around = std::exchange(waypoints_, {});
    if (around.back() != around.front()) around.push_back(around.front());
    const editing::Route route = routeThrough(drawing(), around);
    editor().addZone({{}, kind, SharedPath(editing::pathThrough(std::span(&route, 1)))});
}

void PenTool::cancel() {
    waypoints_.clear();
    finish();
}

bool PenTool::press(const Pointer& pointer) {
    noticeModes();
    if (!isOn()) return false;
    aimAt(pointer);
    place(pointer.modifiers.testFlag(Qt::ShiftModifier));
    beforeStroke_ = waypoints_.size();
    if (!waypoints_.empty()) stroke_ = {waypoints_.back().at};
    return true;
}

void PenTool::drag(const Pointer& pointer) {
    constexpr double kTolerancePixels = 6;
    aimAt(pointer);
    const double step = stroke_.size() == 1 ? reach() : kTremorPixels * canvas().pixel();
    if (stroke_.empty() || distance(aim(), stroke_.back()) < step) return;
    stroke_.push_back(aim());
    const std::vector<Vec2> points =
        editing::keyPointsOf(stroke_, kTolerancePixels * canvas().pixel());
    waypoints_.resize(beforeStroke_);
    for (std::size_t i = 1; i + 1 < points.size(); ++i) waypoints_.push_back({points[i]});
    waypoints_.push_back(target(waypoints_.size()));
    show();
}

void PenTool::release(const Pointer& /*pointer*/) {
    // A path drawn in one stroke is finished on release.
    const bool wasStroke = std::exchange(stroke_, {}).size() > 1;
    if (wasStroke && (beforeStroke_ == 1 || isComplete())) finish();
}

bool PenTool::wants(const QKeyEvent& key) const {
    return PlacingTool::wants(key) ||
           (isEditing() && (key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Delete));
}

void PenTool::pressKey(const QKeyEvent& key) {
    noticeModes();
    if (!stroke_.empty()) return;
    if (addsPoint(key)) {
        place(false);
    } else if (isEnter(key)) {
        finish();
    } else if (key.key() != Qt::Key_Backspace && key.key() != Qt::Key_Delete) {
        PlacingTool::pressKey(key);
    } else if (!waypoints_.empty()) {
        waypoints_.pop_back();
        show();
    }
}

void PenTool::paintPreview(QPainter& painter) const {
    Waypoints ahead = waypoints_;
    if (stroke_.empty() && (ahead.empty() || distance(aim(), ahead.back().at) > reach()))
        ahead.push_back(target(ahead.size()));
    paintEdges(painter, canvas().view, routeThrough(drawing(), ahead).edges,
               {.stroke = canvas().theme.accent(), .width = 1.5});
    for (const editing::Waypoint& waypoint : waypoints_)
        paintNode(painter, canvas(), waypoint.at, !waypoint.isCorner, false);
    if (ahead.back().end || (ahead.size() > 1 && ahead.back() == ahead.front()))
        paintRing(painter, canvas(), ahead.back().at);
}

}  // namespace hillhop
