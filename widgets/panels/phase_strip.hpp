#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "widgets/session/session.hpp"

namespace hillhop {

/// The viewed round's phases, as in "move › detect › chord › correct". A click goes to a phase.
class PhaseStrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(hillhop::PhaseStrip)

public:
    explicit PhaseStrip(Session& session);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Chip {
        std::size_t phase;
        QString label;
    };

    void refresh();
    [[nodiscard]] std::vector<QRectF> chipBoxes() const;

    const Session& session_;
    Player& player_;
    const FrameLoader& loader_;
    std::vector<Chip> chips_;
    QString caption_;
};

}  // namespace hillhop
