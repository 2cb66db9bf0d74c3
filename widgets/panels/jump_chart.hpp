#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "widgets/render/charts/axis.hpp"
#include "widgets/session/session.hpp"

namespace hillhop {

/// The window of each jump, and the share of players still going. A click goes to that jump.
class JumpChart : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(hillhop::JumpChart)

public:
    explicit JumpChart(Session& session);

    /// The x of the jump with this number.
    [[nodiscard]] double xOf(std::int64_t number) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] const std::vector<JumpOdds>& jumps() const {
        return session_.autopilot().skill().jumps;
    }
    [[nodiscard]] Axis across() const;
    [[nodiscard]] std::int64_t numberAt(double x) const;
    void paintBars(QPainter& painter, const QRectF& area, const QString& title,
                   const std::vector<double>& values) const;
    void goTo(std::int64_t number);

    Session& session_;
    std::int64_t chosen_ = 0;
};

}  // namespace hillhop
