#include "widgets/render/charts/sweep_map.hpp"

#include <QPainter>
#include <set>

#include "core/base/errors.hpp"
#include "widgets/render/charts/plot.hpp"
#include "widgets/render/legend.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr double kMapLine = 17;

}  // namespace

SweepMap::SweepMap(Sweep sweep, std::size_t field) : sweep_(std::move(sweep)), field_(field) {
    if (sweep_.axes().size() != 2 || std::max(width(), height()) > kMostCells) {
        throw InputError(Text::tr("a map needs two varied keys, with at most 4096 values each"));
    }
    cells_.resize(static_cast<std::size_t>(sweep_.size()));
}

void SweepMap::fill(const MapTile& tile, const Cells& summary) {
    for (RunIndex x = tile.x; x < std::min(width(), tile.x + tile.side); ++x) {
        for (RunIndex y = tile.y; y < std::min(height(), tile.y + tile.side); ++y)
            cells_[static_cast<std::size_t>(runAt({x, y}))] = summary[field_];
    }
}

SweepMap SweepMap::in(UnitSystem system) const {
    SweepMap map = *this;
    map.units_ = Units::of(sweep_.base().start(), system);
    const bool varies = map.units_.isSi() && sweep_.variesUnits();
    for (RunIndex run = 0; run < sweep_.size(); ++run) {
        if (Cell& cell = map.cells_[static_cast<std::size_t>(run)])
            cell = (varies ? sweep_.unitsAt(run, system) : map.units_).shown(*cell, column().unit);
    }
    return map;
}

QRectF SweepMap::frameIn(const QRectF& area) const {
    // There is room for every name, so that the map keeps its size as it fills in.
    std::vector<LegendEntry> names;
    for (const Text& name : column().nameTitles) names.push_back({shown(name)});
    const double key =
        std::max(legendHeight(names, area.width()), 2 * kMapLine + 2 * Theme::kMargin);
    return area.adjusted(46, 2 * kMapLine + 6, -16, -2 * kMapLine - 4 - key);
}

QString SweepMap::titleOf(const SweepAxis& axis) const {
    const Schema& schema = sweep_.base().schema();
    return withUnit(schema.labelOf(axis.address, units_.system), schema.describe(axis.address).unit,
                    units_.system);
}

QString SweepMap::textOf(const SweepAxis& axis, double value) const {
    const Param& param = sweep_.base().schema().describe(axis.address);
    return shown(param.display(units_.shown(value, param.unit)));
}

std::vector<std::pair<double, QString>> SweepMap::ticksOf(const SweepAxis& axis, double pixels,
                                                          double apart) const {
    std::vector<std::pair<double, QString>> ticks;
    const auto count = static_cast<double>(axis.count);
    if (!axis.listed.empty() || axis.range.size() == 0 || axis.count < 2) {
        for (RunIndex i = 0; i < axis.count;
             i += static_cast<RunIndex>(std::ceil(apart * count / std::max(1.0, pixels)))) {
            ticks.emplace_back((static_cast<double>(i) + 0.5) / count, textOf(axis, axis.at(i)));
        }
        return ticks;
    }
    // A value is at the middle of its cell.
    const double half = axis.range.size() / (count - 1) / 2;
    const Axis scale = Axis{{axis.range.from - half, axis.range.to + half}, {0, pixels}}.in(
        units_, sweep_.base().schema().describe(axis.address).unit);
    for (const double value : scale.ticks(apart))
        ticks.emplace_back(scale.toPixel(value) / pixels, tickLabel(value));
    return ticks;
}

Interval SweepMap::valueRange() const {
    Interval range = kEmptyInterval;
    for (const Cell& cell : cells_) {
        if (cell) range.include(*cell);
    }
    return range.size() > 0 ? range : padded(range);
}

QColor SweepMap::colourOf(double value, Interval range) const {
    switch (column().type) {
        case ColumnType::Name: return Theme::categoryColour(static_cast<std::size_t>(value));
        case ColumnType::Truth: return Theme::categoryColour(value != 0 ? 2 : 7);
        case ColumnType::Number: break;
    }
    return Theme::rampColour((value - range.from) / range.size());
}

void SweepMap::paintAxes(QPainter& painter, const QRectF& area, const Theme& theme) const {
    const QRectF frame = frameIn(area);
    const auto write = [&](const QRectF& box, int alignment, const QString& text) {
        painter.drawText(box, alignment | Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    painter.setFont(Theme::labelFont());
    painter.setPen(theme.ink());
    write({area.left() + 6, area.top() + 2, area.width(), kMapLine}, Qt::AlignLeft,
          withUnit(column().label(units_.system), column().unit, units_.system));
    painter.setFont(Theme::captionFont());
    const bool modelIsVaried =
        std::ranges::count(sweep_.axes(), sweep_.base().kind().model(), &SweepAxis::address) > 0;
    if (!modelIsVaried)
        write({frame.left(), area.top() + 2, frame.width(), kMapLine}, Qt::AlignRight,
              shown(sweep_.base().model()->label));
    write({area.left() + 6, frame.top() - kMapLine - 2, area.width(), kMapLine}, Qt::AlignLeft,
          "↑ " + titleOf(sweep_.axes()[1]));
    write({frame.left(), frame.bottom() + kMapLine + 2, frame.width(), kMapLine}, Qt::AlignRight,
          titleOf(sweep_.axes()[0]) + " →");
    painter.setPen(theme.faintInk());
    for (const auto& [share, text] : ticksOf(sweep_.axes()[0], frame.width(), 50)) {
        const double x = frame.left() + share * frame.width();
        painter.drawLine(QLineF(x, frame.bottom(), x, frame.bottom() + 3));
        write({x - 40, frame.bottom() + 3, 80, kMapLine}, Qt::AlignHCenter, text);
    }
    for (const auto& [share, text] : ticksOf(sweep_.axes()[1], frame.height(), 34)) {
        const double y = frame.bottom() - share * frame.height();
        painter.drawLine(QLineF(frame.left() - 3, y, frame.left(), y));
        write({area.left(), y - kMapLine / 2, frame.left() - area.left() - 5, kMapLine},
              Qt::AlignRight, text);
    }
}

void SweepMap::paintKey(QPainter& painter, const QRectF& area, Interval range,
                        const Theme& theme) const {
    if (column().type != ColumnType::Number) {
        std::set<double> present;
        for (const Cell& cell : cells_) {
            if (cell) present.insert(*cell);
        }
        std::vector<LegendEntry> entries;
        entries.reserve(present.size());
        for (const double value : present)
            entries.push_back(
                {shown(column().display(value)), Swatch::Area, {colourOf(value, range)}});
        paintLegend(painter, entries, area, theme, area.height());
        return;
    }
    const QRectF frame = frameIn(area);
    const QRectF bar(frame.left(), frame.bottom() + 2 * kMapLine + 10, frame.width(), 12);
    QLinearGradient ramp(bar.topLeft(), bar.topRight());
    for (int stop = 0; stop <= 8; ++stop)
        ramp.setColorAt(stop / 8.0, Theme::rampColour(stop / 8.0));
    painter.fillRect(bar, ramp);
    const Axis scale{range, {bar.left(), bar.right()}};
    for (const double tick : scale.ticks(60)) {
        painter.drawText(QRectF(scale.toPixel(tick) - 40, bar.bottom() + 1, 80, kMapLine),
                         Qt::AlignCenter, tickLabel(tick));
    }
}

QImage SweepMap::cellImage(const Theme& theme) const {
    const Interval range = valueRange();
    QImage image(static_cast<int>(width()), static_cast<int>(height()), QImage::Format_RGB32);
    for (int x = 0; x < image.width(); ++x) {
        for (int y = 0; y < image.height(); ++y) {
            const Cell& cell = cells_[static_cast<std::size_t>(runAt({x, y}))];
            image.setPixelColor(x, image.height() - 1 - y,
                                cell ? colourOf(*cell, range) : theme.rule());
        }
    }
    return image;
}

void SweepMap::paint(QPainter& painter, const QRectF& area, const Theme& theme) const {
    painter.fillRect(area, theme.paper());
    painter.drawImage(frameIn(area), cellImage(theme));
    paintAxes(painter, area, theme);
    paintKey(painter, area, valueRange(), theme);
}

Figure SweepMap::figure(QSizeF size, const Theme& theme) const {
    const QRectF area({}, size);
    return {size,
            {{area, [this, area, theme](QPainter& painter) { paint(painter, area, theme); }}}};
}

std::optional<RunIndex> SweepMap::runUnder(QPointF pointer, const QRectF& area) const {
    const QRectF frame = frameIn(area);
    if (!frame.contains(pointer)) return std::nullopt;
    const auto indexAt = [](double share, RunIndex count) {
        return std::clamp<RunIndex>(static_cast<RunIndex>(share * static_cast<double>(count)), 0,
                                    count - 1);
    };
    return runAt({indexAt((pointer.x() - frame.left()) / frame.width(), width()),
                  indexAt((frame.bottom() - pointer.y()) / frame.height(), height())});
}

QRectF SweepMap::cellOf(RunIndex run, const QRectF& area) const {
    const QRectF frame = frameIn(area);
    const QSizeF size(frame.width() / static_cast<double>(width()),
                      frame.height() / static_cast<double>(height()));
    const MapTile tile = tileOf(run);
    return {{frame.left() + static_cast<double>(tile.x) * size.width(),
             frame.bottom() - static_cast<double>(tile.y + 1) * size.height()},
            size};
}

QString SweepMap::describe(RunIndex run) const {
    const std::vector<double> values = sweep_.valuesAt(run);
    QString text;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const SweepAxis& axis = sweep_.axes()[i];
        text += titleOf(axis) + " = " + textOf(axis, values[i]) + "\n";
    }
    const Cell& cell = cells_.at(static_cast<std::size_t>(run));
    return text + withUnit(column().label(units_.system), column().unit, units_.system) + " = " +
           (cell ? shown(column().display(*cell)) : "–");
}

}  // namespace hillhop
