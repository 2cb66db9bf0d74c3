#include "widgets/canvas/canvas.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "widgets/canvas/handles.hpp"
#include "widgets/render/raster.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr double kZoomPerNotch = 1.2;

}  // namespace

Canvas::Canvas(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), keys_(session) {
    setObjectName("canvas");
    setAccessibleName(tr("Scene"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    connect(&session, &Session::changed, this, &Canvas::showChanges);
}

void Canvas::showChanges(Changes changes) {
    if (changes.testFlag(Change::Lanes)) handles_.clear();
    if (changes.testAnyFlags(Change::Opened | Change::Kind)) keys_.release();
    if (changes.testFlag(Change::Kind)) {
        drag_.reset();
        sketch_.reset();
        drawable_.reset();
    }
    if (changes.testAnyFlags(Change::Moment | Change::Picture | Change::Display | Change::Playback))
        update();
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
    ViewedScene viewed(session_.view().ghosts.empty() ? session_.lanes().front().scene
                                                      : session_.document().scene());
    viewed.view = session_.view();
    viewed.view.phase = session_.player().instant().phase;
    viewed.view.camera = {view().viewport()};
    return viewed;
}

void Canvas::setMagnification(double factor) {
    magnification_ = factor;
    update();
}

QPointF Canvas::pointerOf(const QSinglePointEvent& event) const {
    return event.position() / magnification_;
}

std::optional<QPointF> Canvas::switchOf(const Overlay& overlay) const {
    for (const auto& [listed, box] : switches_) {
        if (listed == &overlay) return box.center() * magnification_;
    }
    return std::nullopt;
}

const Overlay* Canvas::switchAt(QPointF pointer) const {
    for (const auto& [overlay, box] : switches_) {
        if (box.contains(pointer)) return overlay;
    }
    return nullptr;
}

Explanation Canvas::explanationOf(const Shot& shot, const View& view) const {
    Explanation explanation = shot.explain(view);
    // At frame 0 the handles of the start do the same job.
    if (session_.player().isPlaying() || session_.view().frame == 0)
        std::erase_if(explanation.handles,
                      [](const Handle& handle) { return handle.grip != Grip::None; });
    // Those of a moment that is being replaced may name what is no longer there.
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
    keys_.chooseNext(explanationOf(shot(), view()), view().visible(), direction);
    update();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(keys_.wants(dynamic_cast<QKeyEvent&>(*event)));
        return true;
    }
    if (event->type() == QEvent::Leave) {
        pointer_.reset();
        update();
    }
    return QWidget::event(event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (!keys_.wants(*event)) {
        QWidget::keyPressEvent(event);
    } else if (!session_.loader().isBusy()) {
        keys_.press(*event, explanationOf(shot(), view()), 1 / view().scale);
        update();
    }
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    Shot present = shot();
    present.hasSwitches = true;
    const View through = storableView(present, area());
    Explanation explanation = explanationOf(present, through);
    switches_ = legendSwitches(present, through, explanation);
    handles_ = explanation.handles;
    drawable_ = explanation.drawable;
    Figure figure = sceneFigure(present, through, std::move(explanation));
    figure.layers.insert(figure.layers.begin() + 1, {through.area, [&](QPainter& painter) {
                                                         paintHandles(painter, handles_, through,
                                                                      present.theme, pointer_,
                                                                      keys_.chosen());
                                                     }});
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
    keys_.release();
    const std::optional<Handle> handle = handleAt(handles_, view(), pointerOf(*event));
    const bool draws =
        drawable_ && event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (event->button() != Qt::LeftButton) {
        panFrom_ = pointerOf(*event);
        setCursor(Qt::ClosedHandCursor);
    } else if (const Overlay* overlay = switchAt(pointerOf(*event))) {
        session_.changeView([&](ViewState& view) { view.overlays.toggle(*overlay); });
    } else if (draws && handle && event->modifiers() == Qt::ControlModifier &&
               handle->isPointOf(drawable_)) {
        Sketch::erase(session_, handle->bindings.front().address);
    } else if (draws || handle) {
        beginDrag(*event, draws ? std::nullopt : handle);
    } else {
        session_.player().setButtonDown(true);
    }
}

void Canvas::beginDrag(const QMouseEvent& event, const std::optional<Handle>& handle) {
    // A following camera would run away from the pointer.
    followAfterDrag_ = !camera().fixed;
    stayAt(view());
    const Vec2 at = view().toWorld(pointerOf(event));
    if (handle) {
        drag_.emplace(session_, *handle, at);
    } else {
        sketch_.emplace(session_, *drawable_, 1 / view().scale).drawTo(at);
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    View present = view();
    pointer_ = pointerOf(*event);
    if (drag_) {
        drag_->moveTo(present.toWorld(pointerOf(*event)), 1 / present.scale);
    } else if (sketch_) {
        sketch_->drawTo(present.toWorld(pointerOf(*event)));
    } else if (panFrom_) {
        present.centre += present.toWorld(*panFrom_) - present.toWorld(pointerOf(*event));
        stayAt(present);
        panFrom_ = pointerOf(*event);
    } else {
        hover(*pointer_);
    }
}

void Canvas::hover(QPointF pointer) {
    const std::optional<Handle> handle = handleAt(handles_, view(), pointer);
    if (const Overlay* overlay = switchAt(pointer)) {
        setCursor(Qt::PointingHandCursor);
        setToolTip(tr("Click to show or hide it (%1)").arg(toQString(overlay->key)));
    } else {
        setCursor(handle ? Qt::SizeAllCursor : Qt::ArrowCursor);
        setToolTip(handle ? shown(handle->hint) : QString());
    }
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        panFrom_.reset();
        unsetCursor();
        if (camera().fixed) session_.messages().say(tr("Press F to follow again."));
    } else if (drag_ || sketch_) {
        endDrag();
    } else {
        session_.player().setButtonDown(false);
    }
}

void Canvas::endDrag() {
    drag_.reset();
    sketch_.reset();
    if (!followAfterDrag_) return;
    // The view stays put for the next drag, unless the drag has sent the subject out of it.
    const bool inView = view().visible().contains(shot().explainer()->framing(1).subject);
    inView ? setCamera(followingFromHere(shot(), area())) : follow();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / 120.0;
    setCamera(zoomedCamera(shot(), area(), std::pow(kZoomPerNotch, notches), pointerOf(*event)));
}

}  // namespace hillhop
