#include "widgets/canvas/canvas.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "widgets/render/raster.hpp"
#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr double kGrabPixels = 11;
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
    if (changes.testAnyFlags(Change::Moment | Change::Picture | Change::Display)) update();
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

void Canvas::zoomBy(double factor) {
    const View present = view();
    const QPointF subject = present.toScreen(shot().explainer()->framing(1).subject);
    setCamera(zoomedCamera(shot(), rect(), factor,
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
    keys_.chooseNext(shot().explain(view()), view().visible(), direction);
    update();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(keys_.wants(dynamic_cast<QKeyEvent&>(*event)));
        return true;
    }
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) update();
    return QWidget::event(event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (!keys_.wants(*event)) {
        QWidget::keyPressEvent(event);
    } else if (!session_.loader().isBusy()) {
        keys_.press(*event, shot().explain(view()), 1 / view().scale);
        update();
    }
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const Shot present = shot();
    const View through = storableView(present, rect());
    Explanation explanation = present.explain(through);
    // Those of a moment that is being replaced may name what is no longer there.
    if (session_.loader().isBusy()) explanation.handles.clear();
    handles_ = explanation.handles;
    drawable_ = explanation.drawable;
    Figure figure = sceneFigure(present, through, std::move(explanation));
    figure.layers.insert(figure.layers.begin() + 1, {through.area, [&](QPainter& painter) {
                                                         paintHandles(painter, through);
                                                     }});
    fitTo(*this, buffer_);
    rasterise(buffer_, [&](QPainter& painter) { figure.paint(painter); });
    QPainter painter(this);
    painter.drawImage(0, 0, buffer_);
    // The picture is of an earlier scene or frame until the new one arrives.
    if (session_.loader().isBusy())
        painter.fillRect(rect(), withOpacity(present.theme.paper(), 0.35));
}

void Canvas::paintHandles(QPainter& painter, const View& view) const {
    const Theme theme = Theme::of(palette());
    // They step back while the pointer is elsewhere, since they are not part of the picture.
    constexpr double kIdleOpacity = 0.4;
    painter.setOpacity(underMouse() || keys_.hasChosen() ? 1 : kIdleOpacity);
    QPolygonF points;
    for (const Handle& handle : handles_) {
        const QPointF at = view.toScreen(handle.at);
        if (!view.area.contains(at)) continue;
        points.append(at);
        if (keys_.isChosen(handle))
            paintDisc(painter, at, kGrabPixels, {.stroke = theme.accent(), .width = 2.5});
        if (handle.tether) {
            paintLine(painter, QPolygonF({view.toScreen(*handle.tether), at}),
                      theme.style(Role::Guide));
        }
    }
    paintMarks(painter, points, theme.style(Role::Handle));
}

std::optional<Handle> Canvas::handleAt(QPointF pointer) const {
    const View present = view();
    const auto away = [&](const Handle& handle) {
        return QLineF(present.toScreen(handle.at), pointer).length();
    };
    const auto nearest = std::ranges::min_element(handles_, {}, away);
    if (nearest == handles_.end() || away(*nearest) > kGrabPixels) return std::nullopt;
    return *nearest;
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    keys_.release();
    const std::optional<Handle> handle = handleAt(event->position());
    const bool draws =
        drawable_ && event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (event->button() != Qt::LeftButton) {
        panFrom_ = event->position();
        setCursor(Qt::ClosedHandCursor);
    } else if (draws && handle && event->modifiers() == Qt::ControlModifier &&
               handle->bindings.front().address.param == drawable_) {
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
    const Vec2 at = view().toWorld(event.position());
    if (handle) {
        drag_.emplace(session_, *handle, at);
    } else {
        sketch_.emplace(session_, *drawable_, 1 / view().scale).drawTo(at);
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    View present = view();
    if (drag_) {
        drag_->moveTo(present.toWorld(event->position()), 1 / present.scale);
    } else if (sketch_) {
        sketch_->drawTo(present.toWorld(event->position()));
    } else if (panFrom_) {
        present.centre += present.toWorld(*panFrom_) - present.toWorld(event->position());
        stayAt(present);
        panFrom_ = event->position();
    } else {
        const std::optional<Handle> handle = handleAt(event->position());
        setCursor(handle ? Qt::SizeAllCursor : Qt::ArrowCursor);
        setToolTip(handle ? shown(handle->hint) : QString());
    }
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
    inView ? setCamera(followingFromHere(shot(), rect())) : follow();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / 120.0;
    setCamera(zoomedCamera(shot(), rect(), std::pow(kZoomPerNotch, notches), event->position()));
}

}  // namespace hillhop
