#include "widgets/controls/slider.hpp"

#include <QKeyEvent>
#include <QPainter>

#include "widgets/controls/rounding.hpp"

namespace hillhop {
namespace {

constexpr double kHandleRadius = 6;
constexpr double kStepsAcross = 200;

double finenessOf(Qt::KeyboardModifiers modifiers) {
    return modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1;
}

}  // namespace

Slider::Slider(Interval range, bool wholeNumbers) : range_(range), wholeNumbers_(wholeNumbers) {
    // A click leaves the focus where it is, so the arrow keys still step frames after a drag.
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Slider::setRange(Interval range) {
    if (range.from == range_.from && range.to == range_.to) return;
    range_ = range;
    update();
}

void Slider::setValues(const std::vector<double>& values) {
    if (values == values_) return;
    values_ = values;
    update();
}

Interval Slider::track() const {
    return Interval{0, static_cast<double>(width())}.grown(-kHandleRadius - 3);
}

double Slider::resolution(Qt::KeyboardModifiers modifiers) const {
    return std::max(range_.size() / kStepsAcross / finenessOf(modifiers),
                    wholeNumbers_ ? 1.0 : 0.0);
}

QPointF Slider::handleCentre(std::size_t handle) const {
    const double share = (range_.clamp(values_.at(handle)) - range_.from) / range_.size();
    return {track().from + share * track().size(), height() / 2.0};
}

void Slider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = palette().color(QPalette::Highlight);
    const double y = height() / 2.0;
    painter.setPen(QPen(palette().color(QPalette::Mid), 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(track().from, y, track().to, y));

    const double zero =
        track().from + track().size() * (range_.clamp(0) - range_.from) / range_.size();
    painter.setPen(QPen(accent, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(values_.size() > 1 ? handleCentre(1) : QPointF(zero, y), handleCentre(0));

    for (std::size_t i = 0; i < values_.size(); ++i) {
        const bool focused = hasFocus() && i == active_;
        painter.setPen(QPen(accent, focused ? 3 : 1.5));
        painter.setBrush(focused ? palette().highlight() : palette().base());
        painter.drawEllipse(handleCentre(i), kHandleRadius, kHandleRadius);
    }
}

void Slider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    const double x = event->position().x();
    const std::size_t last = values_.size() - 1;
    active_ = x > (handleCentre(0).x() + handleCentre(last).x()) / 2 ? last : 0;
    emit grabbed();
    // Taking hold of a handle must not change its exact value.
    const bool onHandle = std::abs(x - handleCentre(active_).x()) <= kHandleRadius;
    isUndecided_ =
        onHandle && last > 0 && handleCentre(last).x() - handleCentre(0).x() < kHandleRadius;
    pointerX_ = x;
    dragged_ = onHandle ? range_.clamp(values_[active_])
                        : range_.from + (x - track().from) / track().size() * range_.size();
    if (!onHandle) request(dragged_, event->modifiers());
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
    const double pixels = event->position().x() - pointerX_;
    if (!event->buttons().testFlag(Qt::LeftButton) || pixels == 0) return;
    if (std::exchange(isUndecided_, false)) {
        active_ = pixels > 0 ? 1 : 0;
        dragged_ = range_.clamp(values_[active_]);
    }
    pointerX_ += pixels;
    dragged_ += pixels / track().size() * range_.size() / finenessOf(event->modifiers());
    request(dragged_, event->modifiers());
}

void Slider::request(double value, Qt::KeyboardModifiers modifiers) {
    value = range_.clamp(roundedToward(value, resolution(modifiers)));
    if (values_.size() > 1)
        value = active_ == 0 ? std::min(value, values_[1]) : std::max(value, values_[0]);
    emit moved(active_, value);
}

std::optional<double> Slider::targetOf(const QKeyEvent& key) const {
    const double step = std::pow(10.0, std::floor(std::log10(4 * resolution(key.modifiers()))));
    const double value = values_.at(active_);
    switch (key.key()) {
        case Qt::Key_Left: return value - step;
        case Qt::Key_Right: return value + step;
        case Qt::Key_PageDown: return value - 10 * step;
        case Qt::Key_PageUp: return value + 10 * step;
        case Qt::Key_Home: return range_.from;
        case Qt::Key_End: return range_.to;
        default: return std::nullopt;
    }
}

bool Slider::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = dynamic_cast<const QKeyEvent&>(*event);
        event->setAccepted(!key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                           targetOf(key).has_value());
        return true;
    }
    return QWidget::event(event);
}

void Slider::keyPressEvent(QKeyEvent* event) {
    const std::optional<double> target = targetOf(*event);
    if (!target) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (!event->isAutoRepeat()) emit grabbed();
    request(*target, event->modifiers());
}

bool Slider::focusNextPrevChild(bool next) {
    const bool staysInside = next ? active_ + 1 < values_.size() : active_ > 0;
    if (!staysInside) return QWidget::focusNextPrevChild(next);
    next ? ++active_ : --active_;
    update();
    return true;
}

}  // namespace hillhop
