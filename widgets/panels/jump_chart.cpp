#include "widgets/panels/jump_chart.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "core/analysis/check/course.hpp"
#include "core/jump/drawing/overlays.hpp"

namespace hillhop {
namespace {

constexpr double kTickRoom = 30;
constexpr double kTextLine = 18;

}  // namespace

JumpChart::JumpChart(Session& session) : session_(session) {
    setObjectName("jumpChart");
    setAccessibleName(tr("How fair each jump is"));
    setFixedHeight(250);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    session.watch(Change::Pilot | Change::Kind, this, [this] {
        setVisible(!jumps().empty());
        update();
    });
}

Axis JumpChart::across() const {
    return {{0.5, static_cast<double>(jumps().size()) + 0.5}, {kTickRoom, width() - 6.0}};
}

double JumpChart::xOf(std::int64_t number) const {
    return across().toPixel(static_cast<double>(number));
}

std::int64_t JumpChart::numberAt(double x) const {
    return std::clamp<std::int64_t>(std::llround(across().toValue(x)), 1, std::ssize(jumps()));
}

void JumpChart::paintBars(QPainter& painter, const QRectF& area, const QString& title,
                          const std::vector<double>& values) const {
    const Theme theme = Theme::of(palette());
    painter.setPen(theme.ink());
    painter.drawText(area, Qt::AlignTop | Qt::AlignLeft, title);
    const Axis up{{0, std::max(1.0, std::ranges::max(values))},
                  {area.bottom() - 6, area.top() + kTextLine + 8}};
    painter.setPen(theme.faintInk());
    for (const double tick : up.ticks(24)) {
        const double y = std::round(up.toPixel(tick));
        painter.fillRect(QRectF(kTickRoom, y, across().pixels.size(), 1), theme.rule());
        painter.drawText(QRectF(0, y - kTextLine / 2, kTickRoom - 4, kTextLine),
                         Qt::AlignRight | Qt::AlignVCenter, tickLabel(tick));
    }
    const double half = 0.38 * (xOf(2) - xOf(1));
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto number = static_cast<std::int64_t>(i + 1);
        const double x = xOf(number);
        // An impossible jump has no bar, and must not look like a gap in the data.
        const bool isInReach = jumps()[i].isInReach;
        const QColor colour = !isInReach          ? withOpacity(theme.warning(), 0.3)
                              : number == chosen_ ? theme.ink()
                                                  : theme.accent();
        painter.fillRect(QRectF(QPointF(x - half, isInReach ? up.toPixel(values[i]) : up.pixels.to),
                                QPointF(x + half, up.pixels.from)),
                         colour);
    }
}

void JumpChart::paintEvent(QPaintEvent* /*event*/) {
    if (jumps().empty()) return;
    QPainter painter(this);
    painter.setFont(Theme::captionFont());
    std::vector<double> windows;
    std::vector<double> shares;
    for (const JumpOdds& odds : jumps()) {
        windows.push_back(odds.windowMillis);
        shares.push_back(std::round(1000 * odds.stillGoing) / 10);
    }
    const double each = (height() - kTextLine) / 2;
    paintBars(painter, QRectF(0, 0, width(), each), tr("Window of each jump, ms"), windows);
    paintBars(painter, QRectF(0, each, width(), each), tr("Players still going after it, %"),
              shares);
    for (const double tick : across().ticks(28, 1)) {
        painter.drawText(QRectF(across().toPixel(tick) - 20, 2 * each - 4, 40, kTextLine),
                         Qt::AlignCenter, tickLabel(tick));
    }
}

void JumpChart::mouseMoveEvent(QMouseEvent* event) {
    const std::int64_t number = numberAt(event->position().x());
    const JumpOdds& odds = jumps().at(static_cast<std::size_t>(number - 1));
    setToolTip(odds.isInReach
                   ? tr("Jump %1: a window of %2 ms, which %3 % of players hit. Click to go there.")
                         .arg(number)
                         .arg(std::lround(odds.windowMillis))
                         .arg(100 * odds.chance, 0, 'f', 1)
                   : tr("Jump %1: no hold lands it. Click to go there.").arg(number));
}

void JumpChart::mousePressEvent(QMouseEvent* event) {
    goTo(numberAt(event->position().x()));
}

void JumpChart::goTo(std::int64_t number) {
    chosen_ = number;
    const jump::JumpPlace place = jump::placeOfJump(session_.document().scene(), number);
    session_.player().pauseAt({place.frame.value_or(session_.view().frame)});
    session_.changeView([&](ViewState& view) {
        view.overlays.set(jump::kCourseOverlay);
        view.camera = {Viewport{place.middle, 1.3 * place.gap + 400}};
    });
    session_.messages().say(tr("Jump %1. Press F to follow the piece again.").arg(number));
    update();
}

}  // namespace hillhop
