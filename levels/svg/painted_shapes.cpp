#include "levels/svg/painted_shapes.hpp"

#include <QPaintEngine>
#include <QPainterPath>
#include <QSvgRenderer>
#include <array>

#include "core/base/errors.hpp"
#include "levels/shapes.hpp"

namespace hillhop::levels {

namespace {

/// SVG does not draw a shape with no width or no height.
Rect boxOf(const QRectF& rect) {
    if (rect.isEmpty()) return Rect::around({}, {});
    return {{rect.left(), rect.right()}, {rect.top(), rect.bottom()}};
}

/// A paint engine that records shapes instead of drawing them.
class CollectingEngine final : public QPaintEngine {
public:
    explicit CollectingEngine(std::vector<PaintedShape>& shapes)
        : QPaintEngine(AllFeatures), shapes_(shapes) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override {}

    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawLines;
    using QPaintEngine::drawPolygon;
    using QPaintEngine::drawRects;

    void drawEllipse(const QRectF& rect) override { add({ellipseIn(boxOf(rect))}); }
    void drawRects(const QRectF* rects, int count) override {
        for (const QRectF& rect : std::span(rects, rects + count)) add({rectangleOf(boxOf(rect))});
    }
    void drawLines(const QLineF* lines, int count) override {
        for (const QLineF& line : std::span(lines, lines + count)) {
            const std::array ends{Vec2(line.x1(), line.y1()), Vec2(line.x2(), line.y2())};
            add({linesThrough(ends, false)}, false);
        }
    }
    void drawPolygon(const QPointF* points, int /*count*/, PolygonDrawMode mode) override {
        add({.standIn = static_cast<std::size_t>(points->x())}, mode != PolylineMode);
    }
    void drawPath(const QPainterPath& path) override {
        add({.standIn = static_cast<std::size_t>(path.elementAt(0).x),
             .fillsByWinding = isFilling() && path.fillRule() == Qt::WindingFill});
    }

private:
    [[nodiscard]] bool isFilling() const { return painter()->brush().style() != Qt::NoBrush; }

    void add(PaintedShape shape, bool canFill = true) {
        const bool isStroke = painter()->pen().style() != Qt::NoPen;
        shape.transform = painter()->worldTransform();
        shape.isVisible = painter()->opacity() > 0 && (isStroke || (canFill && isFilling()));
        // A shape comes once for its fill, and then again for its stroke.
        PaintedShape* last = shapes_.empty() ? nullptr : &shapes_.back();
        if (isStroke && lastWasFill_ && last != nullptr && last->standIn == shape.standIn &&
            last->outline == shape.outline && last->transform == shape.transform) {
            last->isVisible = last->isVisible || shape.isVisible;
        } else {
            shapes_.push_back(std::move(shape));
        }
        lastWasFill_ = !isStroke;
    }

    std::vector<PaintedShape>& shapes_;
    bool lastWasFill_ = false;
};

class CollectingDevice final : public QPaintDevice {
public:
    explicit CollectingDevice(QPaintEngine& engine) : engine_(engine) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &engine_; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
        return metric == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale()) : 1;
    }

private:
    QPaintEngine& engine_;
};

}  // namespace

std::vector<PaintedShape> paintShapes(const QByteArray& svg) {
    QSvgRenderer renderer;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // Qt would leave out a shape that is too large to rasterise, and here none is rasterised.
    renderer.setOptions(QtSvg::AssumeTrustedSource);
#endif
    if (!renderer.load(svg)) throw InputError(Text::tr("Qt cannot read this drawing"));
    std::vector<PaintedShape> shapes;
    CollectingEngine engine(shapes);
    CollectingDevice device(engine);
    QPainter painter(&device);
    renderer.render(&painter, QRectF(0, 0, 1, 1));
    painter.end();
    return shapes;
}

}  // namespace hillhop::levels
