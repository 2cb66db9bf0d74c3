#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "widgets/session/session.hpp"

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace hillhop {

/// The control for a list of paths: buttons for the canvas's modes and for what is chosen there,
/// and a hint.
class PathPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(hillhop::PathPanel)

public:
    PathPanel(Session& session, ParamId id);

    /// Warns if the model has limitations on paths, and offers a model that has none.
    void display(const Values& values);

private:
    [[nodiscard]] QHBoxLayout* makeModeButtons();
    [[nodiscard]] QWidget* makeChosenButtons();
    void useAbleModel();

    Session& session_;
    QLabel* modelNote_;
    QPushButton* otherModel_;
};

}  // namespace hillhop
