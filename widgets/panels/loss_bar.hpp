#pragma once

#include <QWidget>

#include "widgets/session/session.hpp"

class QPushButton;

namespace hillhop {

/// A bar of where the energy went, with a switch for each cause that marks its frames.
class LossBar : public QWidget {
    Q_OBJECT

public:
    explicit LossBar(Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();
    void toggle(hills::Cause cause);
    [[nodiscard]] hills::ByCause<QRectF> segments() const;

    LossBuilder& builder_;
    hills::ByCause<QPushButton*> switches_{};
};

}  // namespace hillhop
