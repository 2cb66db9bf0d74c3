#include "widgets/controls/icons.hpp"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QToolButton>

#include "widgets/render/strokes.hpp"

namespace hillhop {
namespace {

/// Icons are drawn in a square of this side.
constexpr double kSide = 20;

class PaintedIcon final : public QIconEngine {
public:
    using Drawing = std::function<void(QPainter&, const Theme&)>;

    explicit PaintedIcon(Drawing drawing) : drawing_(std::move(drawing)) {}

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.22 : 1);
        painter->translate(box.topLeft());
        painter->scale(box.width() / kSide, box.height() / kSide);
        drawing_(*painter, Theme::of(QGuiApplication::palette()));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) return {};
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new PaintedIcon(drawing_); }

private:
    Drawing drawing_;
};

/// The lines of a glyph that stands for a kind of annotation.
QPainterPath annotationGlyph(Glyph glyph) {
    QPainterPath lines;
    const auto add = [&](const QPolygonF& points) { lines.addPolygon(points); };
    if (glyph == Glyph::Note) {
        add(QList<QPointF>{{2.5, 3.5},
                           {17.5, 3.5},
                           {17.5, 13.5},
                           {9.5, 13.5},
                           {5.5, 17.5},
                           {5.5, 13.5},
                           {2.5, 13.5},
                           {2.5, 3.5}});
        add(QList<QPointF>{{6.5, 8.5}, {13.5, 8.5}});
    } else if (glyph == Glyph::Ruler) {
        lines.addRect(1.5, 6.5, 17, 7);
        for (const double x : {5.5, 10.0, 14.5}) add(QList<QPointF>{{x, 6.5}, {x, 9.5}});
    } else {
        add(QList<QPointF>{{13, 3.5}, {2.5, 16}, {18, 16}});
        lines.moveTo(12.5, 16);
        lines.arcTo(-7.5, 6, 20, 20, 0, 50);
    }
    return lines;
}

/// The line of a glyph that stands for a kind of track.
QPainterPath trackOf(Glyph glyph) {
    QPainterPath track({1, glyph == Glyph::HalfPipe ? 6.0 : 15.0});
    if (glyph == Glyph::Pen) {
        track.cubicTo(8, -8, 10, 27, 19, 5);
    } else if (glyph == Glyph::Loop) {
        track.lineTo(19, 15);
        track.addEllipse(QPointF(10, 9), 6, 6);
    } else if (glyph == Glyph::Ramp) {
        track.quadTo(11, 15, 16, 6);
        track.lineTo(19, 15);
    } else if (glyph == Glyph::HalfPipe) {
        track.arcTo(3.5, 2, 13, 13, 157, 226);
        track.lineTo(19, 6);
    } else {
        track.addPolygon(QPolygonF({{1, 9}, {6.5, 9}, {6.5, 15}}));
        track.addPolygon(QPolygonF({{13.5, 15}, {13.5, 9}, {19, 9}}));
    }
    return track;
}

void draw(QPainter& painter, Glyph glyph, const QColor& ink) {
    painter.setPen(QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const auto line = [&](const QList<QPointF>& points) { painter.drawPolyline(points); };
    const auto solid = [&](const QList<QPointF>& points) {
        painter.setBrush(ink);
        painter.drawPolygon(points);
    };
    if (glyph == Glyph::Back || glyph == Glyph::PhaseBack)
        painter.setTransform({-1, 0, 0, 1, kSide, 0}, true);
    switch (glyph) {
        case Glyph::Play: solid({{6, 4}, {16, 10}, {6, 16}}); break;
        case Glyph::Pause:
            solid({{5.5, 4.5}, {7.5, 4.5}, {7.5, 15.5}, {5.5, 15.5}});
            solid({{12.5, 4.5}, {14.5, 4.5}, {14.5, 15.5}, {12.5, 15.5}});
            break;
        case Glyph::Back:
        case Glyph::Forward:
            line({{5.5, 5.5}, {5.5, 14.5}});
            solid({{9.5, 6}, {15, 10}, {9.5, 14}});
            break;
        case Glyph::PhaseBack:
        case Glyph::PhaseForward:
        case Glyph::Closed: line({{8, 6}, {12.5, 10}, {8, 14}}); break;
        case Glyph::Open: line({{6, 8}, {10, 12.5}, {14, 8}}); break;
        case Glyph::Start:
            line({{3.5, 5.5}, {3.5, 14.5}});
            solid({{11, 6}, {6, 10}, {11, 14}});
            solid({{17, 6}, {12, 10}, {17, 14}});
            break;
        case Glyph::Restart:
            painter.drawArc(QRectF(4, 4, 12, 12), 150 * 16, -310 * 16);
            line({{4, 3.2}, {4.4, 7.4}, {8.6, 7}});
            break;
        case Glyph::Camera:
            line({{3, 7},
                  {6.5, 7},
                  {8, 4.5},
                  {12, 4.5},
                  {13.5, 7},
                  {17, 7},
                  {17, 15.5},
                  {3, 15.5},
                  {3, 7}});
            painter.drawEllipse(QPointF(10, 10.8), 2.3, 2.3);
            break;
        case Glyph::Pinned:
            solid({{7.5, 3.5}, {12.5, 3.5}, {12.5, 9}, {15, 12}, {5, 12}, {7.5, 9}});
            [[fallthrough]];
        case Glyph::Pin:
            line({{7.5, 3.5}, {12.5, 3.5}, {12.5, 9}, {15, 12}, {5, 12}, {7.5, 9}, {7.5, 3.5}});
            line({{10, 12}, {10, 17.5}});
            break;
        case Glyph::Add:
            line({{10, 5}, {10, 15}});
            line({{5, 10}, {15, 10}});
            break;
        case Glyph::Remove:
            line({{6, 6}, {14, 14}});
            line({{14, 6}, {6, 14}});
            break;
        case Glyph::Pen:
        case Glyph::Loop:
        case Glyph::Ramp:
        case Glyph::HalfPipe:
        case Glyph::Gap: painter.drawPath(trackOf(glyph)); break;
        case Glyph::Note:
        case Glyph::Ruler:
        case Glyph::Protractor: painter.drawPath(annotationGlyph(glyph)); break;
    }
}

}  // namespace

QIcon iconOf(Glyph glyph) {
    return QIcon(new PaintedIcon([glyph](QPainter& painter, const Theme& theme) {
        draw(painter, glyph,
             glyph == Glyph::Pinned ? theme.accent()
             : glyph == Glyph::Pin  ? withOpacity(theme.faintInk(), 0.6)
                                    : theme.ink());
    }));
}

QIcon iconOf(Swatch swatch, Role role) {
    return QIcon(new PaintedIcon([=](QPainter& painter, const Theme& theme) {
        paintSwatch(painter, {0, 0, kSide, kSide}, swatch, theme.style(role));
    }));
}

QIcon laneIcon(std::size_t lane) {
    return QIcon(new PaintedIcon([lane](QPainter& painter, const Theme& theme) {
        paintSwatch(painter, {0, 0, kSide, kSide}, Swatch::Disc, theme.ghostStyle(lane));
    }));
}

QToolButton* glyphButton(Glyph glyph, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(iconOf(glyph));
    button->setIconSize({14, 14});
    button->setAutoRaise(true);
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

}  // namespace hillhop
