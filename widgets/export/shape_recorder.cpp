#include "widgets/export/shape_recorder.hpp"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "widgets/export/compact_path.hpp"
#include "widgets/export/formats.hpp"

namespace hillhop {
namespace {

QString svgNumber(double number) {
    return QString::number(number, 'g', 6);
}

/// In CSS the opacity comes last.
QString svgColour(const QColor& colour, double opacity) {
    const int alpha = qRound(colour.alpha() * opacity);
    return colour.name() + (alpha == 255 ? "" : QString("%1").arg(alpha, 2, 16, QChar('0')));
}

/// A paint device without pixels, for a recording paint engine.
class VectorDevice : public QPaintDevice {
public:
    VectorDevice(QPaintEngine& engine, QSize size) : engine_(&engine), size_(size) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        switch (which) {
            case PdmWidth: return size_.width();
            case PdmHeight: return size_.height();
            case PdmDpiX:
            case PdmDpiY:
            case PdmPhysicalDpiX:
            case PdmPhysicalDpiY: return kPixelsPerInch;
            case PdmDepth: return 32;
            case PdmDevicePixelRatio: return 1;
            default: return QPaintDevice::metric(which);
        }
    }

private:
    QPaintEngine* engine_;
    QSize size_;
};

}  // namespace

/// Records one layer as stamps: a shape's index, and the offsets between its positions.
class ShapeRecorder::Engine : public QPaintEngine {
public:
    Engine(ShapeRecorder& recorder, const QRectF& area)
        : QPaintEngine(AllFeatures), recorder_(&recorder), area_(area) {}

    [[nodiscard]] const std::vector<QJsonArray>& stamps() const { return stamps_; }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& path) override { addPath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
        if (mode != PolylineMode) path.closeSubpath();
        addPath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        if (item.text().trimmed().isEmpty()) return;
        const QFont font = item.font();
        QStringList families;
        for (const QString& family : font.families()) families.append('"' + family + '"');
        families.append("sans-serif");
        QJsonObject style{{"fill", paintOf(painter()->pen().brush())},
                          {"font-family", families.join(',')},
                          {"font-size", svgNumber(QFontInfo(font).pixelSize() * scale())},
                          {"font-weight", QString::number(font.weight())}};
        if (font.italic()) style["font-style"] = "italic";
        QJsonObject shape{{"text", item.text()}, {"width", std::round(item.width() * scale())}};
        if (const QTransform to = toUnits(); to.isRotating())
            shape["turn"] = "rotate(" + svgNumber(-QLineF(0, 0, to.m11(), to.m12()).angle()) + ")";
        addStamp(shape, style, toUnits().map(at));
    }

    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override {
        throw std::logic_error("a figure for a page must be all vectors");
    }

private:
    [[nodiscard]] QTransform toUnits() const {
        return painter()->combinedTransform() *
               QTransform::fromScale(kUnitsPerPixel, kUnitsPerPixel);
    }
    [[nodiscard]] double scale() const { return std::sqrt(std::abs(toUnits().determinant())); }

    QString paintOf(const QBrush& brush) {
        const double opacity = painter()->opacity();
        if (brush.style() == Qt::NoBrush) return "none";
        if (brush.style() != Qt::LinearGradientPattern) return svgColour(brush.color(), opacity);
        const auto& gradient = static_cast<const QLinearGradient&>(*brush.gradient());
        const QLineF line = toUnits().map(QLineF(gradient.start(), gradient.finalStop()));
        QJsonArray stops;
        for (const auto& [offset, colour] : gradient.stops()) {
            stops.append(QJsonObject{{"offset", svgNumber(offset)},
                                     {"stop-color", svgColour(colour, opacity)}});
        }
        const QJsonObject ends{{"x1", svgNumber(line.x1())},
                               {"y1", svgNumber(line.y1())},
                               {"x2", svgNumber(line.x2())},
                               {"y2", svgNumber(line.y2())}};
        return QString("url(#gradient%1)")
            .arg(recorder_->gradients_.indexOf(QJsonObject{{"line", ends}, {"stops", stops}}));
    }

    void addStroke(QJsonObject& style, const QPen& pen, double width) {
        style["stroke"] = paintOf(pen.brush());
        style["stroke-width"] = svgNumber(width);
        if (pen.capStyle() != Qt::FlatCap)
            style["stroke-linecap"] = pen.capStyle() == Qt::RoundCap ? "round" : "square";
        if (pen.joinStyle() == Qt::RoundJoin) style["stroke-linejoin"] = "round";
        if (pen.joinStyle() == Qt::BevelJoin) style["stroke-linejoin"] = "bevel";
        if (pen.style() == Qt::SolidLine) return;
        QStringList dashes;
        for (const double dash : pen.dashPattern()) dashes.append(svgNumber(dash * width));
        style["stroke-dasharray"] = dashes.join(' ');
    }

    void addPath(const QPainterPath& painted, const QBrush& brush) {
        const QPen& pen = painter()->pen();
        const double width = pen.isCosmetic() ? std::max(1.0, pen.widthF()) * kUnitsPerPixel
                                              : pen.widthF() * scale();
        const QPainterPath path = toUnits().map(painted);
        if (path.isEmpty() || !area_.intersects(path.controlPointRect() + (QMarginsF() + width)))
            return;
        QJsonObject style{{"fill", paintOf(brush)}};
        if (path.fillRule() == Qt::OddEvenFill) style["fill-rule"] = "evenodd";
        if (pen.style() != Qt::NoPen) addStroke(style, pen, width);
        addStamp({{"path", compactPathData(path)}}, style, path.elementAt(0));
    }

    void addStamp(QJsonObject shape, const QJsonObject& style, QPointF at) {
        shape["style"] = recorder_->styles_.indexOf(style);
        const qsizetype index = recorder_->shapes_.indexOf(shape);
        if (stamps_.empty() || stamps_.back().first().toInteger() != index) {
            stamps_.emplace_back().append(index);
            stampedAt_ = {};
        }
        const QPointF rounded(std::round(at.x()), std::round(at.y()));
        stamps_.back() << rounded.x() - stampedAt_.x() << rounded.y() - stampedAt_.y();
        stampedAt_ = rounded;
    }

    ShapeRecorder* recorder_;
    QRectF area_;  ///< in recorded units (see kUnitsPerPixel)
    std::vector<QJsonArray> stamps_;
    QPointF stampedAt_;
};

QJsonArray ShapeRecorder::record(const Figure& figure) {
    QJsonArray layers;
    for (const Layer& layer : figure.layers) {
        const QRect area =
            QTransform::fromScale(kUnitsPerPixel, kUnitsPerPixel).mapRect(layer.area).toRect();
        Engine engine(*this, area);
        VectorDevice device(engine, figure.size.toSize());
        QPainter painter(&device);
        layer.paint(painter);
        QJsonArray stamps;
        for (const QJsonArray& stamp : engine.stamps()) stamps.append(stamps_.indexOf(stamp));
        layers.append(
            QJsonObject{{"area", QJsonArray{area.x(), area.y(), area.width(), area.height()}},
                        {"stamps", stamps}});
    }
    return layers;
}

QJsonObject ShapeRecorder::shared() const {
    return {{"gradients", gradients_.values()},
            {"styles", styles_.values()},
            {"shapes", shapes_.values()},
            {"stamps", stamps_.values()}};
}

}  // namespace hillhop
