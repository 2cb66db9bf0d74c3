#include "widgets/session/path_editor.hpp"

#include "core/ground/editing/knob_edits.hpp"
#include "core/ground/editing/nodes.hpp"
#include "core/hills/surfaces.hpp"

namespace hillhop {

std::optional<std::size_t> ableModelOf(const Scene& scene) {
    const std::vector<SharedModelSpec>& models = scene.kind().models;
    for (std::size_t i = 0; i < models.size(); ++i) {
        const ModelSpec& model = *models[i];
        if (model.pathNote.empty() && !scene.obstacleTo(model)) return i;
    }
    return std::nullopt;
}

PathEditor::PathEditor(Document& document, Messages& messages, Announce announce)
    : document_(document), messages_(messages), announce_(std::move(announce)) {}

void PathEditor::update() {
    const Scene& scene = *document_.scene();
    const std::vector<bool> used = scene.kind().usage(scene.start(), *scene.model());
    list_.reset();
    for (const ParamId id : scene.schema().ids()) {
        if (scene.schema()[id].type == ParamType::Paths && used[static_cast<std::size_t>(id)])
            list_ = id;
    }
    const Paths paths = list_ ? scene.start().paths(*list_) : Paths();
    if (paths == paths_) return;
    paths_ = paths;
    drawing_.reset();
    chosen_.reset();
    stretchEnd_.reset();
    if (!list_ && !mode_.zone) mode_ = {};
    announce_(Change::Paths);
}

const std::shared_ptr<const editing::Drawing>& PathEditor::drawing() const {
    if (!drawing_) drawing_ = std::make_shared<const editing::Drawing>(paths_);
    return drawing_;
}

const Tool* PathEditor::converter() const {
    const Scene& scene = *document_.scene();
    for (const Tool& tool : scene.kind().tools) {
        const Param& param = scene.schema()[scene.schema().address(tool.beside).param];
        if (param.type == ParamType::Paths && tool.offered(scene.start())) return &tool;
    }
    return nullptr;
}

void PathEditor::setMode(PathMode mode) {
    const bool isPossible = mode == PathMode() || (mode.zone ? takesZones() : isAvailable());
    if (!isPossible || mode == mode_) return;
    mode_ = mode;
    announce_(Change::Paths);
    messages_.say(mode == PathMode() ? QString() : hintOf(mode));
}

void PathEditor::choose(const std::optional<editing::Knob>& knob) {
    const bool hadStretch = std::exchange(stretchEnd_, {}).has_value();
    if (std::exchange(chosen_, knob) != knob || hadStretch) announce_(Change::Paths);
}

void PathEditor::chooseStretchTo(const editing::Knob& node) {
    stretchEnd_ = node.node;
    announce_(Change::Paths);
}

editing::Stretch PathEditor::stretch() const {
    const editing::Knob& knob = chosen_.value();
    if (stretchEnd_)
        return editing::Stretch::between(*drawing(), knob.route, knob.node, *stretchEnd_);
    if (knob.kind == editing::Knob::Kind::Whole)
        return editing::Stretch::whole(*drawing(), knob.route);
    return {knob.route, std::min(knob.node, routeOf(knob).edges.size() - 1), 1};
}

std::string PathEditor::chosenSurface() const {
    return chosen_ ? paths_.items()[drawing()->pathOf(chosen_->route)].surface : std::string();
}

void PathEditor::giveSurface(const std::string& name) {
    const editing::Revision revision = surfaced(*drawing(), stretch(), name);
    const bool isDone = document_.change(tr("Change the Surface"), [&](Scene& scene) {
        Values values = scene.start();
        if (!name.empty()) hills::addSurface(values, name);
        values.setPaths(list_.value(), drawing()->revised(revision));
        scene.setStart(std::move(values));
    });
    if (isDone && !revision.surfaced.empty())
        choose(editing::Knob{.route = drawing()->routes().size() - 1,
                             .kind = editing::Knob::Kind::Whole});
}

void PathEditor::changeZones(const QString& title,
                             const std::function<void(std::vector<Zone>&)>& change) {
    document_.change(title, [&](Scene& scene) {
        Values values = scene.start();
        const ParamId id = values.address("zones").param;
        std::vector<Zone> zones = values.zones(id).get();
        change(zones);
        values.setZones(id, Zones(std::move(zones)));
        scene.setStart(std::move(values));
    });
}

void PathEditor::addZone(const Zone& zone) {
    changeZones(tr("Add a Zone"), [&](std::vector<Zone>& zones) { zones.push_back(zone); });
}

void PathEditor::chooseAgain(editing::Knob knob, Vec2 point) {
    if (knob.route >= drawing()->routes().size()) return;
    if (knob.kind == editing::Knob::Kind::Whole) {
        choose(knob);
    } else if (!knob.isTangent()) {
        choose(drawing()->knobNearest(knob.route, knob.kind, point));
    } else if (const std::optional<Vec2> tip = editing::tipOf(routeOf(knob), knob)) {
        knob.at = *tip;
        choose(knob);
    }
}

bool PathEditor::write(const QString& title, const editing::Drawing& drawn,
                       const editing::Revision& revision, Gesture gesture) {
    const auto revise = [&](Scene& scene) { scene.replacePaths(*list_, drawn.revised(revision)); };
    return list_ && document_.change(title, revise, gesture);
}

bool PathEditor::apply(const QString& title, const editing::Revision& revision) {
    return write(title, *drawing(), revision, Gesture::None);
}

void PathEditor::addNode(const editing::Spot& spot) {
    const editing::Route& route = drawing()->routes()[spot.route];
    const Vec2 at = route.pose(spot.place).at;
    if (apply(tr("Add a Node"), editing::Revision::of(spot.route, withNodeAt(route, spot.place))))
        chooseAgain({spot.route}, at);
}

void PathEditor::erase(editing::Knob knob) {
    apply(knob.kind == editing::Knob::Kind::Node ? tr("Delete a Node") : tr("Delete"),
          erased(*drawing(), knob));
}

void PathEditor::toggleSmooth(editing::Knob node) {
    const editing::Route& route = routeOf(node);
    if (apply(route.isSmooth(node.node) ? tr("Make a Corner") : tr("Make Smooth"),
              editing::Revision::of(node.route, withNodeToggled(route, node.node))))
        chooseAgain(node, node.at);
}

void PathEditor::toggleClosed(editing::Knob knob) {
    const editing::Route& route = routeOf(knob);
    const editing::Route toggled = route.isClosed ? openedAt(route, knob.node) : closed(route);
    if (toggled == route) {
        messages_.refuse(tr("A straight line cannot be closed. Add a node first."));
        return;
    }
    const editing::Knob whole{.route = knob.route, .kind = editing::Knob::Kind::Whole};
    if (apply(route.isClosed ? tr("Open the Path") : tr("Close the Path"),
              editing::Revision::of(knob.route, toggled)))
        choose(whole);
}

bool PathEditor::canToggleSmooth() const {
    return chosen_ && chosen_->kind == editing::Knob::Kind::Node &&
           !routeOf(*chosen_).isEnd(chosen_->node);
}

QString PathEditor::nameOf(PathMode mode) {
    if (mode.kind == PathMode::Kind::FinishLine) return tr("Finish Line");
    if (mode.zone) return mode.zone == ZoneKind::Goal ? tr("Goal") : tr("Hazard");
    if (mode.kind == PathMode::Kind::Draw) return tr("Pen");
    switch (mode.shape) {
        case editing::ReadyShape::Loop: return tr("Loop");
        case editing::ReadyShape::Ramp: return tr("Ramp");
        case editing::ReadyShape::HalfPipe: return tr("Half-pipe");
        case editing::ReadyShape::Gap: break;
    }
    return tr("Gap");
}

QString PathEditor::hintOf(PathMode mode) {
    switch (mode.kind) {
        case PathMode::Kind::FinishLine: return tr("Click where the finish line is to stand.");
        case PathMode::Kind::Draw:
            if (mode.zone)
                return tr(
                    "Click points, Shift+click corners, or drag freehand round the zone. Enter "
                    "closes it.");
            return tr(
                "Click points, Shift+click corners, or drag freehand. Enter ends the path, and its "
                "first point closes it.");
        case PathMode::Kind::Drop:
            return tr(
                "Click a path to build it in, or elsewhere to stand it alone. Drag to choose its "
                "size.");
        case PathMode::Kind::Edit: break;
    }
    return tr("Drag or click a node, or while paused a path. Dense nodes show when you zoom in.");
}

}  // namespace hillhop
