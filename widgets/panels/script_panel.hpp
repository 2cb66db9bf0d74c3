#pragma once

#include <QWidget>

#include "widgets/session/session.hpp"

class QLabel;
class QPushButton;

namespace hillhop {

/// The scene's script among the parameters: its name, its file, and a way to read it.
class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    explicit ScriptPanel(Session& session, QWidget* parent = nullptr);

private:
    void refresh();
    void showText();
    void askToRun();
    /// Saves the script to a file, and follows that.
    void editCopy();

    Session& session_;
    QLabel* name_;
    QLabel* note_;
    QPushButton* show_;
};

}  // namespace hillhop
