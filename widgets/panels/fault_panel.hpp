#pragma once

#include <QWidget>

#include "widgets/session/session.hpp"

class QLabel;
class QListWidget;

namespace hillhop {

/// Lists what went wrong in the run. Choosing a fault goes to its frame and explains it.
class FaultPanel : public QWidget {
    Q_OBJECT

public:
    explicit FaultPanel(Session& session);

private:
    void refresh();
    void visit(int row);
    void showAccount(int row);

    Session& session_;
    QListWidget* list_;
    QLabel* account_;
    std::vector<Event> faults_;
    Units units_;  ///< the units that the list's text was written in
};

}  // namespace hillhop
