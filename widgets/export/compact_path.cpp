#include "widgets/export/compact_path.hpp"

#include <QPolygonF>
#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace hillhop {
namespace {

/// Bounds the work for each point, where a very long line is straight.
constexpr qsizetype kMostSkipped = 32;

/// Whether the points between `first` and `last` all lie within a unit of the segment that joins
/// those two.
bool isNearlyStraight(const QPolygonF& points, qsizetype first, qsizetype last) {
    const QPointF chord = points[last] - points[first];
    const double square = QPointF::dotProduct(chord, chord);
    return std::all_of(&points[first + 1], &points[last], [&](QPointF point) {
        const QPointF offset = point - points[first];
        const double share = square > 0 ? QPointF::dotProduct(offset, chord) / square : 0;
        const QPointF miss = offset - std::clamp(share, 0.0, 1.0) * chord;
        return QPointF::dotProduct(miss, miss) <= 1;
    });
}

class RelativePathWriter {
public:
    explicit RelativePathWriter(QPointF origin) : origin_(origin) {}

    /// Adds a path command. The last of `points` is its end point.
    void add(char command, std::initializer_list<QPointF> points) {
        if (command != command_ || command == 'm') data_ += QLatin1Char(command);
        command_ = command;
        for (const QPointF point : points) {
            const QPointF step = rounded(point) - at_;
            addNumber(step.x());
            addNumber(step.y());
        }
        at_ = rounded(*std::prev(points.end()));
    }

    /// Adds lines from the first of `points`, where the path is now, through the others.
    void addLines(const QPolygonF& points) {
        for (qsizetype first = 0, last = 1; last < points.size(); ++last) {
            if (last + 1 < points.size() && last - first <= kMostSkipped &&
                isNearlyStraight(points, first, last + 1))
                continue;
            add('l', {points[last]});
            first = last;
        }
    }

    void close() {
        command_ = 'z';
        data_ += QLatin1Char(command_);
    }

    [[nodiscard]] const QString& data() const { return data_; }

private:
    /// Absolute positions are rounded, not relative steps, so that errors do not add up.
    [[nodiscard]] QPointF rounded(QPointF point) const {
        return {std::round(point.x() - origin_.x()), std::round(point.y() - origin_.y())};
    }

    void addNumber(double number) {
        if (number >= 0 && data_.back().isDigit()) data_ += ' ';
        data_ += QString::number(number + 0.0, 'g', 15);  // the sum turns -0 into 0
    }

    QPointF origin_;
    QPointF at_;
    char command_ = 0;
    QString data_;
};

}  // namespace

QString compactPathData(const QPainterPath& path) {
    const int count = path.elementCount();
    if (count == 0) return {};
    QPointF start = path.elementAt(0);
    RelativePathWriter writer(start);
    for (int i = 1; i < count;) {
        const QPainterPath::Element element = path.elementAt(i);
        if (element.isMoveTo()) {
            start = element;
            writer.add('m', {start});
            ++i;
            continue;
        }
        if (element.isCurveTo()) {
            writer.add('c', {element, path.elementAt(i + 1), path.elementAt(i + 2)});
            i += 3;
        } else {
            QPolygonF points{QPointF(path.elementAt(i - 1))};
            while (i < count && path.elementAt(i).isLineTo()) points.append(path.elementAt(i++));
            writer.addLines(points);
        }
        const bool ends = i == count || path.elementAt(i).isMoveTo();
        if (ends && QPointF(path.elementAt(i - 1)) == start) writer.close();
    }
    return writer.data();
}

}  // namespace hillhop
