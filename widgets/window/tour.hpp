#pragma once

#include <QFrame>

#include "widgets/session/session.hpp"

class QLabel;
class QPushButton;

namespace hillhop {

/// A bar above the canvas that walks through a landing and a topple. When it ends, the user's own
/// scene comes back.
class Tour : public QFrame {
    Q_OBJECT

public:
    explicit Tour(Session& session, QWidget* parent = nullptr);

    /// Shows the offer, if it has never been answered.
    void offerOnce();
    void begin();

private:
    void go(int direction);
    void showStop();
    void end();

    Session& session_;
    QLabel* text_;
    QPushButton* back_;
    QPushButton* next_;
    QPushButton* close_;
    std::optional<std::size_t> stop_;  ///< none while it is only offered
};

}  // namespace hillhop
