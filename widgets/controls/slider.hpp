#pragma once

#include <QWidget>
#include <vector>

#include "core/base/vec.hpp"

namespace hillhop {

/// A slider over doubles, with one handle or two. Shift moves it ten times more finely. It only
/// asks for changes; what it shows is set from outside, so it never rounds a value that it did not
/// choose.
class Slider : public QWidget {
    Q_OBJECT

public:
    Slider(Interval range, bool wholeNumbers);

    void setRange(Interval range);
    /// Sets a value for each handle. A value beyond the range shows at that end.
    void setValues(const std::vector<double>& values);
    /// The x range that the handles move over, in widget pixels.
    [[nodiscard]] Interval track() const;
    [[nodiscard]] QPointF handleCentre(std::size_t handle) const;

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {220, 20}; }

signals:
    /// A drag begins, or a key is pressed.
    void grabbed();
    void moved(std::size_t handle, double value);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    [[nodiscard]] double resolution(Qt::KeyboardModifiers modifiers) const;
    [[nodiscard]] std::optional<double> targetOf(const QKeyEvent& key) const;
    void request(double value, Qt::KeyboardModifiers modifiers);

    Interval range_;
    bool wholeNumbers_;
    std::vector<double> values_{0};
    std::size_t active_ = 0;
    double pointerX_ = 0;
    double dragged_ = 0;        ///< where the drag has taken the handle, before rounding and limits
    bool isUndecided_ = false;  ///< the press hit both handles; the first move picks one
};

}  // namespace hillhop
