#include "widgets/render/charts/plot.hpp"

#include <QFontMetricsF>
#include <QPainter>
#include <utility>

#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr double kLine = 16;
constexpr double kGap = 4;
constexpr double kTick = 4;

/// Points of a curve that are evenly spaced across. `offset`, from 0 to 1, keeps the markers of
/// curves that coincide from hiding each other.
QPolygonF markerPlaces(const std::vector<QPolygonF>& lines, double offset) {
    constexpr double kApart = 70;
    QPolygonF places;
    double due = offset * kApart;
    for (const QPolygonF& line : lines) {
        for (qsizetype i = 1; i < line.size(); ++i) {
            const double step = std::abs(line[i].x() - line[i - 1].x());
            while (due < step) {
                places.append(QLineF(line[i - 1], line[i]).pointAt(due / step));
                due += kApart;
            }
            due -= step;
        }
    }
    return places;
}

}  // namespace

Column plottedColumn(const SceneKind& kind, std::size_t column) {
    return column < kind.columns.size()
               ? kind.columns[column]
               : Column::titled(PlotChoice::kDistanceKey, Text::tr("Distance to the ghosts"),
                                Unit::Pixels);
}

Plot::Plot(const PlotSource& source, std::size_t column, const QRectF& area)
    : area_(area),
      column_(column),
      described_(plottedColumn(*source.kind, column)),
      units_(source.units),
      againstX_(source.againstX),
      detailed_(source.overview->details(static_cast<FrameIndex>(source.frames.from),
                                         static_cast<FrameIndex>(std::ceil(source.frames.to)))) {
    std::vector<std::vector<Sample>> lanes;
    Rect bounds;
    for (std::size_t lane = 0; lane < source.overview->lanes; ++lane) {
        for (const Sample& sample : lanes.emplace_back(samplesOf(source, lane))) {
            bounds.cover({sample.across, sample.up});
        }
    }
    frame_ = area.adjusted(0, kLine + kGap, -(isTall() ? 4 : 2) * kGap,
                           -(isTall() ? 2 : 1) * kLine - kGap - kTick);
    frame_.setHeight(std::max(1.0, frame_.height()));
    up_ = {padded(bounds.y), {frame_.bottom(), frame_.top()}};
    double widest = 0;
    for (const double tick : up_.ticks(1.3 * kLine))
        widest =
            std::max(widest, QFontMetricsF(Theme::captionFont()).horizontalAdvance(labelOf(tick)));
    // Stacked plots line up unless a label is unusually wide.
    frame_.setLeft(area.left() + std::max(widest, area.width() > 400 ? 48.0 : 0.0) + 2 * kGap +
                   kTick);
    frame_.setWidth(std::max(1.0, frame_.width()));
    across_ = {againstX_ ? padded(bounds.x) : source.frames, {frame_.left(), frame_.right()}};
    for (const std::vector<Sample>& samples : lanes) curves_.push_back(curveOf(samples));
    if (againstX_ && !lanes.empty()) main_ = std::move(lanes.front());
}

std::vector<Plot::Sample> Plot::samplesOf(const PlotSource& source, std::size_t lane) const {
    const Overview& overview = *source.overview;
    const auto first = static_cast<FrameIndex>(source.frames.from);
    const auto last = static_cast<FrameIndex>(std::ceil(source.frames.to));
    const std::size_t channel = overview.channel(lane, column_);
    const std::size_t xChannel = overview.channel(lane, source.kind->column("x"));
    std::vector<Sample> samples;
    if (detailed_) {
        for (FrameIndex frame = first; frame <= last; ++frame) {
            const std::span<const Cell> cells = overview.cellsAt(frame);
            const double across =
                againstX_ ? cells[xChannel].value_or(0) : static_cast<double>(frame);
            if (const Cell& value = cells[channel])
                samples.push_back({frame,
                                   {across, across},
                                   units_.shown(Interval{*value, *value}, described_.unit)});
        }
        return samples;
    }
    // Several blocks to a pixel are merged here, which keeps a million frames quick.
    const auto [begin, end] = overview.blocksOver(first, last);
    const std::size_t stride = 1 + (end - begin) / static_cast<std::size_t>(2 * area_.width() + 1);
    for (std::size_t start = begin; start < end; start += stride) {
        Spread up;
        Spread x;
        const std::size_t stop = std::min(end, start + stride);
        for (std::size_t i = start; i < stop; ++i) {
            up.include(overview.blocks[i]->spreads[channel]);
            if (againstX_) x.include(overview.blocks[i]->spreads[xChannel]);
        }
        const FrameIndex frame = static_cast<FrameIndex>(start) * overview.blockFrames;
        const Interval time{
            static_cast<double>(frame),
            static_cast<double>(static_cast<FrameIndex>(stop) * overview.blockFrames)};
        if (!up.empty())
            samples.push_back({frame, againstX_ ? Interval{x.low, x.high} : time,
                               units_.shown(Interval{up.low, up.high}, described_.unit)});
    }
    return samples;
}

Plot::Curve Plot::curveOf(const std::vector<Sample>& samples) const {
    Curve curve;
    if (detailed_) {
        for (std::size_t i = 0; i < samples.size(); ++i) {
            if (i == 0 || samples[i].frame != samples[i - 1].frame + 1) curve.lines.emplace_back();
            curve.lines.back().append(
                {across_.pixels.clamp(across_.toPixel(samples[i].across.from)),
                 up_.toPixel(samples[i].up.from)});
        }
        return curve;
    }
    std::vector<Interval> bars(static_cast<std::size_t>(std::max(1.0, frame_.width())),
                               kEmptyInterval);
    const auto barAt = [&](double value) {
        return static_cast<std::size_t>(std::clamp(across_.toPixel(value) - frame_.left(), 0.0,
                                                   static_cast<double>(bars.size() - 1)));
    };
    for (const Sample& sample : samples) {
        for (std::size_t bar = barAt(sample.across.from); bar <= barAt(sample.across.to); ++bar) {
            bars[bar].cover(sample.up);
        }
    }
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        if (bars[bar].size() < 0) continue;
        const int x = qFloor(frame_.left()) + static_cast<int>(bar);
        curve.bars.emplace_back(QPoint(x, qFloor(up_.toPixel(bars[bar].to))),
                                QPoint(x, qFloor(up_.toPixel(bars[bar].from))));
    }
    return curve;
}

QString Plot::labelOf(double tick) const {
    if (described_.type == ColumnType::Number) return tickLabel(tick);
    const bool named = tick == std::floor(tick) && tick >= 0 &&
                       tick < static_cast<double>(described_.names.size());
    return named ? shown(described_.display(tick)) : QString();
}

void Plot::paintAxes(QPainter& painter, const Theme& theme) const {
    const Unit acrossUnit = againstX_ ? Unit::Pixels : Unit::Frames;
    const Axis across = across_.in(units_, acrossUnit);
    const QString acrossName = withUnit(
        againstX_ ? Text::tr("Position, rightwards") : Text::tr("Time"), acrossUnit, units_.system);
    const double nameLeft =
        frame_.right() - QFontMetricsF(Theme::captionFont()).horizontalAdvance(acrossName);
    const QColor ink = theme.look() == Look::Print ? theme.ink() : theme.faintInk();
    const double base = std::round(frame_.bottom());
    const double side = std::round(frame_.left());
    const QColor grid = withOpacity(theme.rule(), 0.5);
    const auto write = [&](const QRectF& box, int alignment, const QString& text) {
        painter.setPen(ink);
        painter.drawText(box, alignment | Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    painter.setFont(Theme::captionFont());
    for (const double tick : up_.ticks(1.3 * kLine)) {
        const double y = std::round(up_.toPixel(tick));
        painter.fillRect(QRectF(frame_.left(), y, frame_.width(), 1),
                         tick == 0 ? theme.rule() : grid);
        painter.fillRect(QRectF(side - kTick, y, kTick, 1), ink);
        write({area_.left(), y - kLine / 2, side - area_.left() - kGap - kTick, kLine},
              Qt::AlignRight, labelOf(tick));
    }
    for (const double tick : across.ticks(52, againstX_ ? 0 : units_.scale(Unit::Frames))) {
        const double x = std::round(across.toPixel(tick));
        painter.fillRect(QRectF(x, frame_.top(), 1, frame_.height()), grid);
        painter.fillRect(QRectF(x, base, 1, kTick + 1), ink);
        if (isTall() || x + 22 < nameLeft)
            write({x - 30, base + kTick + 1, 60, kLine}, Qt::AlignHCenter, tickLabel(tick));
    }
    write({side, base + kTick + 1 + (isTall() ? kLine : 0), frame_.width(), kLine},
          isTall() ? Qt::AlignHCenter : Qt::AlignRight, acrossName);
    painter.fillRect(QRectF(side, frame_.top(), 1, base - frame_.top()), ink);
    painter.fillRect(QRectF(side, base, frame_.width(), 1), ink);
    painter.setPen(theme.ink());
    const QFontMetricsF metrics(painter.font());
    const QString title = metrics.elidedText(
        withUnit(described_.label(units_.system), described_.unit, units_.system), Qt::ElideRight,
        area_.width() - 2 * kGap);
    const double left =
        std::min(frame_.left(), area_.right() - kGap - metrics.horizontalAdvance(title));
    painter.drawText(QRectF(left, area_.top() + 1, area_.width(), kLine),
                     Qt::AlignVCenter | Qt::TextDontClip, title);
}

void Plot::paint(QPainter& painter, const Theme& theme) const {
    paintAxes(painter, theme);
    for (std::size_t lane = curves_.size(); lane-- > 0;) {
        // A pen one device pixel wide is a hundred times quicker on a jagged line than a wider one.
        const Style style = theme.laneStyle(lane);
        const bool isDense = !detailed_ || across_.values.size() > 2 * frame_.width();
        QPen pen(style.stroke, isDense ? 1 : style.width, style.dashes);
        pen.setCosmetic(isDense);
        painter.setPen(pen);
        for (const QPolygonF& line : curves_[lane].lines) {
            line.size() > 1 ? painter.drawPolyline(line) : painter.drawPoint(line.front());
        }
        paintBars(painter, curves_[lane].bars,
                  withOpacity(pen.color(), curves_.size() > 1 ? 0.55 : 1));
        const double offset =
            (static_cast<double>(lane) + 0.5) / static_cast<double>(curves_.size());
        if (style.fill.isValid())
            paintMarks(painter, markerPlaces(curves_[lane].lines, offset), style);
    }
}

void Plot::paintCursor(QPainter& painter, FrameIndex frame, const QColor& colour) const {
    auto value = static_cast<double>(frame);
    if (againstX_) {
        const auto after = std::ranges::upper_bound(main_, frame, {}, &Sample::frame);
        if (after == main_.begin()) return;
        value = std::prev(after)->across.middle();
    }
    if (!across_.values.contains(value)) return;
    painter.fillRect(QRectF(std::round(across_.toPixel(value)), frame_.top(), 1, frame_.height()),
                     colour);
}

FrameIndex Plot::frameAt(QPointF pointer) const {
    if (!againstX_) return std::llround(across_.values.clamp(across_.toValue(pointer.x())));
    const auto away = [&](const Sample& sample) {
        return std::abs(across_.toPixel(sample.across.middle()) - pointer.x()) +
               0.1 * std::abs(up_.toPixel(sample.up.middle()) - pointer.y());
    };
    return main_.empty() ? 0 : std::ranges::min(main_, {}, away).frame;
}

std::vector<Plot> layOutPlots(const PlotSource& source, const std::vector<std::size_t>& columns,
                              const QRectF& area) {
    const auto count = static_cast<double>(columns.size());
    const double rows = std::clamp(std::floor(area.height() / 120), 1.0, std::max(1.0, count));
    const double perRow = std::ceil(count / rows);
    const QSizeF size(area.width() / perRow, area.height() / std::ceil(count / perRow));
    std::vector<Plot> plots;
    for (const std::size_t column : columns) {
        const auto index = static_cast<double>(plots.size());
        const QPointF corner(std::round(std::fmod(index, perRow) * size.width()),
                             std::round(std::floor(index / perRow) * size.height()));
        plots.emplace_back(source, column, QRectF(area.topLeft() + corner, size));
    }
    return plots;
}

}  // namespace hillhop
