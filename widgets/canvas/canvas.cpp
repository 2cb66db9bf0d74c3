#include "widgets/canvas/canvas.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "core/sim/timeline/moment.hpp"
#include "widgets/canvas/annotation_adding_tool.hpp"
#include "widgets/canvas/annotation_editing_tool.hpp"
#include "widgets/canvas/finish_line_tool.hpp"
#include "widgets/canvas/handle_tool.hpp"
#include "widgets/canvas/node_tool.hpp"
#include "widgets/canvas/pen_tool.hpp"
#include "widgets/canvas/plain_tools.hpp"
#include "widgets/canvas/shape_tool.hpp"
#include "widgets/canvas/sketch_tool.hpp"
#include "widgets/render/figure.hpp"
#include "widgets/render/scene_figure.hpp"

namespace hillhop {
namespace {

constexpr double kZoomPerNotch = 1.2;

template <class... Tools>
std::vector<std::unique_ptr<CanvasTool>> makeTools(Session& session, const CanvasState& state) {
    std::vector<std::unique_ptr<CanvasTool>> tools;
    (tools.push_back(std::make_unique<Tools>(session, state)), ...);
    return tools;
}

}  // namespace

Canvas::Canvas(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      tools_(makeTools<PanTool, LegendTool, AnnotationAddingTool, PenTool, ShapeTool,
                       FinishLineTool, AnnotationEditingTool, SketchTool, HandleTool, NodeTool,
                       MagnifierTool, GameButtonTool>(session, state_)) {
    setObjectName("canvas");
    setAccessibleName(tr("Scene"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    dimming_.setSingleShot(true);
    dimming_.callOnTimeout(this, qOverload<>(&QWidget::update));
    connect(&session, &Session::changed, this, &Canvas::showChanges);
}

void Canvas::showChanges(Changes changes) {
    if (changes.testFlag(Change::Lanes)) state_.handles.clear();
    if (changes.testAnyFlags(Change::Opened | Change::Kind)) {
        state_.drawable.reset();
        resumesFollowing_ = false;
        for (const std::unique_ptr<CanvasTool>& tool : tools_) {
            tool->letGo();
            tool->cancel();
        }
    }
    // Queued, since a tool's own change is announced before that tool has taken note of it.
    if (changes.testAnyFlags(Change::Paths | Change::Annotating))
        QMetaObject::invokeMethod(
            this,
            [this] { use([this] { std::ranges::for_each(tools_, &CanvasTool::noticeModes); }); },
            Qt::QueuedConnection);
    const PathMode mode = session_.paths().mode();
    if (std::exchange(pathMode_, mode) != mode && mode != PathMode()) setFocus();
    if (!changes.testAnyFlags(Change::Moment | Change::Picture | Change::Display |
                              Change::Playback | Change::Paths | Change::Annotating |
                              Change::Losses))
        return;
    // Dimming the old picture for a short wait would flicker, and hold up the new one.
    if (!session_.loader().isBusy()) {
        dimming_.stop();
        update();
    } else if (!dimming_.isActive()) {
        dimming_.start(std::chrono::milliseconds(100));
    }
}

void Canvas::setCamera(const Camera& camera) {
    session_.changeView([&](ViewState& view) { view.camera = camera; });
}

QImage Canvas::screenshot() const {
    Shot still = shot();
    still.isStill = true;
    return sceneFigure(still, view()).toImage(size() * devicePixelRatioF());
}

ViewedScene Canvas::viewed() const {
    ViewedScene viewed = session_.viewed();
    if (viewed.view.ghosts.empty()) viewed.scene = session_.lanes().front().scene;
    viewed.view.camera = {view().viewport()};
    return viewed;
}

void Canvas::setMagnification(double factor) {
    magnification_ = factor;
    update();
}

QPointF Canvas::positionOf(const QSinglePointEvent& event) const {
    return event.position() / magnification_;
}

Pointer Canvas::pointerOf(const QSinglePointEvent& event) {
    state_.view = view();
    state_.pointer = positionOf(event);
    return {*state_.pointer, state_.view.toWorld(*state_.pointer), event.button(),
            event.modifiers()};
}

std::optional<QPointF> Canvas::switchOf(const Overlay& overlay) const {
    for (const auto& [listed, box] : state_.switches) {
        if (listed == &overlay) return box.center() * magnification_;
    }
    return std::nullopt;
}

Explanation Canvas::explanationOf(const Shot& shot, const View& view) const {
    Explanation explanation = shot.explain(view);
    // At frame 0 the handles of the start do the same job.
    if (session_.player().isPlaying() || session_.view().frame == 0)
        std::erase_if(explanation.handles,
                      [](const Handle& handle) { return handle.grip != Grip::None; });
    // Handles of a stale moment may refer to values that no longer exist.
    if (session_.loader().isBusy()) explanation.handles.clear();
    return explanation;
}

void Canvas::zoomBy(double factor) {
    const View present = view();
    const QPointF subject = present.toScreen(shot().explainer()->framing(1).subject);
    setCamera(zoomedCamera(shot(), area(), factor,
                           present.area.contains(subject) ? subject : present.area.center()));
}

void Canvas::pan(Vec2 share) {
    View panned = view();
    panned.centre += share * panned.visible().size();
    stayAt(panned);
    session_.messages().say(tr("Press F to follow again."));
}

void Canvas::follow() {
    setCamera({.zoom = camera().zoom});
}

void Canvas::resetView() {
    setCamera({});
}

void Canvas::chooseHandle(int direction) {
    session_.player().setPlaying(false);
    setFocus();
    refreshState();
    // Start at the tool with the selection, and wrap round to that tool again.
    std::vector<CanvasTool*> order;
    std::ranges::transform(tools_, std::back_inserter(order), &std::unique_ptr<CanvasTool>::get);
    if (direction < 0) std::ranges::reverse(order);
    std::rotate(order.begin(), std::ranges::find_if(order, &CanvasTool::hasChosen), order.end());
    order.push_back(order.front());
    if (std::ranges::none_of(order, [&](CanvasTool* tool) { return tool->chooseNext(direction); }))
        session_.messages().say(tr("There is no handle in view."));
    update();
}

void Canvas::refreshState() {
    const Shot present = shot();
    state_.view = storableView(present, area());
    state_.isPlayView = present.isPlayView();
    Explanation explanation = explanationOf(present, state_.view);
    takeAnnotations(present, explanation);
    state_.handles = std::move(explanation.handles);
    state_.drawable = explanation.drawable;
}

bool Canvas::isAnnotated() const {
    return session_.annotator().adding() || !session_.scene().annotations().empty();
}

void Canvas::takeAnnotations(const Shot& shot, const Explanation& explanation) {
    state_.annotations = {};
    state_.picture = {};
    if (session_.player().isPlaying()) return;
    state_.annotations = annotationsOf(shot, state_.view, explanation);
    if (!isAnnotated()) return;
    state_.picture = explanation.backdrop;
    if (!shot.isPlayView()) state_.picture.append(drawTrails(*shot.moment, 1, shot.view.overlays));
    state_.picture.append(explanation.foreground);
}

CanvasTool* Canvas::editingTool() const {
    const auto tool = std::ranges::find_if(tools_, &CanvasTool::isEditing);
    return tool != tools_.end() ? tool->get() : nullptr;
}

std::optional<Vec2> Canvas::editedPlace() const {
    const bool isPlacing = session_.paths().mode() != PathMode() || session_.annotator().adding();
    if (state_.pointer && (isPlacing || editingTool() != nullptr))
        return state_.view.toWorld(*state_.pointer);
    for (const std::unique_ptr<CanvasTool>& tool : tools_) {
        if (const std::optional<Vec2> place = tool->chosenAt()) return place;
    }
    return std::nullopt;
}

CanvasTool* Canvas::toolWanting(const QKeyEvent& key) const {
    if (CanvasTool* editing = editingTool(); editing != nullptr && key.key() == Qt::Key_Escape)
        return editing;
    const auto tool =
        std::ranges::find_if(tools_, [&](const auto& each) { return each->wants(key); });
    return tool != tools_.end() ? tool->get() : nullptr;
}

void Canvas::use(const std::function<void()>& act) {
    const View before = view();
    const Paths paths = session_.paths().paths();
    act();
    const bool edits = editingTool() != nullptr || session_.paths().paths() != paths;
    if (edits && !camera().fixed) {
        resumesFollowing_ = true;
        stayAt(before);
    }
    if (editingTool() == nullptr && std::exchange(resumesFollowing_, false)) followAfterEdit();
    update();
}

void Canvas::followAfterEdit() {
    // The view stays put for the next edit, unless this edit moved the subject out of view. With
    // paths it stays even then, since the user is looking at what was just built.
    if (view().visible().contains(shot().explainer()->framing(1).subject)) {
        setCamera(followingFromHere(shot(), area()));
    } else if (!session_.paths().isAvailable()) {
        follow();
    } else if (session_.messages().text().isEmpty()) {
        session_.messages().say(tr("Press F to follow again."));
    }
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(toolWanting(dynamic_cast<QKeyEvent&>(*event)) != nullptr);
        return true;
    }
    if (event->type() == QEvent::Leave) {
        state_.pointer.reset();
        update();
    }
    return QWidget::event(event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    CanvasTool* tool = toolWanting(*event);
    if (tool == nullptr) {
        QWidget::keyPressEvent(event);
        return;
    }
    refreshState();
    use([&] {
        event->key() == Qt::Key_Escape && tool->isEditing() ? tool->cancel()
                                                            : tool->pressKey(*event);
    });
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    Shot present = shot();
    present.hasSwitches = true;
    present.editedAt = editedPlace();
    const View through = storableView(present, area());
    Explanation explanation = explanationOf(present, through);
    state_ = {through,
              present.theme,
              state_.pointer,
              present.isPlayView(),
              explanation.handles,
              explanation.drawable,
              legendSwitches(present, through, explanation),
              shownInsetArea(present, through, explanation),
              explanation.inset ? explanation.inset->frame : std::nullopt};
    takeAnnotations(present, explanation);
    Figure figure = sceneFigure(present, through, std::move(explanation));
    const auto paintTools = [this](QPainter& painter) {
        for (const std::unique_ptr<CanvasTool>& tool : tools_) {
            painter.setOpacity(1);
            tool->paint(painter);
        }
    };
    figure.layers.insert(figure.layers.begin() + 1, {through.area, paintTools});
    fitTo(*this, buffer_);
    rasterise(buffer_, [&](QPainter& painter) {
        painter.scale(magnification_, magnification_);
        figure.paint(painter);
    });
    QPainter painter(this);
    painter.drawImage(0, 0, buffer_);
    // The picture is of an earlier scene or frame until the new one arrives.
    if (session_.loader().isBusy())
        painter.fillRect(rect(), withOpacity(present.theme.paper(), 0.35));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (isAnnotated()) refreshState();
    Pointer pointer = pointerOf(*event);
    use([&] {
        if (pointer.button == Qt::LeftButton) std::ranges::for_each(tools_, &CanvasTool::letGo);
        for (const std::unique_ptr<CanvasTool>& tool : tools_) {
            pointer.isSecondClick =
                event->type() == QEvent::MouseButtonDblClick && tool.get() == lastPressed_;
            if (!tool->press(pointer)) continue;
            lastPressed_ = holders_[pointer.button] = tool.get();
            break;
        }
    });
    if (pointer.button != Qt::LeftButton) setCursor(Qt::ClosedHandCursor);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (holders_.empty()) hover(pointerOf(*event));
    for (const auto& [button, tool] : holders_) tool->drag(pointerOf(*event));
    update();
}

void Canvas::hover(const Pointer& pointer) {
    std::optional<Hover> found;
    for (auto tool = tools_.begin(); tool != tools_.end() && !found; ++tool)
        found = (*tool)->hover(pointer);
    setCursor(found.value_or(Hover()).cursor);
    setToolTip(found.value_or(Hover()).tip);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    const auto holder = holders_.extract(event->button());
    if (holder) use([&] { holder.mapped()->release(pointerOf(*event)); });
    if (holders_.empty()) hover(pointerOf(*event));
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / 120.0;
    setCamera(zoomedCamera(shot(), area(), std::pow(kZoomPerNotch, notches), positionOf(*event)));
}

}  // namespace hillhop
