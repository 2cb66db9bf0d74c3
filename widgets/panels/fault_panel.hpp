#pragma once

#include <QWidget>

#include "widgets/session/session.hpp"

class QLabel;
class QListWidget;

namespace hillhop {

/// The report on the run: what a log showed, where the energy went, and what went wrong. Choosing a
/// fault goes to its frame and explains it.
class FaultPanel : public QWidget {
    Q_OBJECT

public:
    explicit FaultPanel(Session& session);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refreshReport();
    void refresh();
    void visit(int row);
    void showAccount(int row);

    Session& session_;
    QLabel* found_;
    QLabel* losses_;
    QLabel* goal_;
    QListWidget* list_;
    QLabel* account_;
    std::vector<Event> faults_;
    Units units_;  ///< the units that the list's text was written in
};

}  // namespace hillhop
