#pragma once

#include <QCoreApplication>
#include <QStatusBar>

#include "widgets/session/session.hpp"

class QLabel;

namespace hillhop {

/// Messages and errors on the left, and a hint on how to play on the right.
class StatusBar : public QStatusBar {
    Q_DECLARE_TR_FUNCTIONS(hillhop::StatusBar)

public:
    explicit StatusBar(Session& session);

private:
    static QWidget* makeProgress(Session& session);
    void display(const Messages& messages);

    QLabel* message_;
};

}  // namespace hillhop
