#include "widgets/controls/slider.hpp"

#include <QKeyEvent>
#include <QPainter>

#include "widgets/controls/rounding.hpp"

namespace hillhop {
namespace {

constexpr double kHandleRadius = 6;
constexpr double kStepsAcross = 100;

}  // namespace

Slider::Slider(Interval range, bool wholeNumbers, QWidget* parent)
    : QWidget(parent), range_(range), wholeNumbers_(wholeNumbers) {
    // A click leaves the focus where it is, so the arrow keys still step frames after a drag.
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Slider::setRange(Interval range) {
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

double Slider::resolution() const {
    return std::max(range_.size() / kStepsAcross, wholeNumbers_ ? 1.0 : 0.0);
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
    const double offset = x - handleCentre(active_).x();
    const bool onHandle = std::abs(offset) <= kHandleRadius;
    grabOffset_ = onHandle ? offset : 0;
    if (!onHandle) mouseMoveEvent(event);
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) return;
    const double share = (event->position().x() - grabOffset_ - track().from) / track().size();
    request(range_.from + share * range_.size());
}

void Slider::request(double value) {
    value = range_.clamp(roundedToward(value, resolution()));
    if (values_.size() > 1)
        value = active_ == 0 ? std::min(value, values_[1]) : std::max(value, values_[0]);
    emit moved(active_, value);
}

std::optional<double> Slider::targetOf(const QKeyEvent& key) const {
    const double step = std::pow(10.0, std::floor(std::log10(2 * resolution())));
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
        event->setAccepted(key.modifiers() == Qt::NoModifier && targetOf(key).has_value());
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
    request(*target);
}

bool Slider::focusNextPrevChild(bool next) {
    const bool staysInside = next ? active_ + 1 < values_.size() : active_ > 0;
    if (!staysInside) return QWidget::focusNextPrevChild(next);
    next ? ++active_ : --active_;
    update();
    return true;
}

}  // namespace hillhop
