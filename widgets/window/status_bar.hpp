#pragma once

#include <QStatusBar>
#include <QTimer>

#include "widgets/session/session.hpp"

class QLabel;

namespace hillhop {

/// News and refusals on the left, and how to play on the right.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Session& session, QWidget* parent = nullptr);

private:
    static QString pausedHint();
    static QWidget* makeProgress(Session& session);
    void say(const QString& message, bool isRefusal);

    QLabel* message_;
    QTimer expiry_;
};

}  // namespace hillhop
