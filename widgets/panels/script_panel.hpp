#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "widgets/session/session.hpp"

class QLabel;
class QPushButton;

namespace hillhop {

/// The scene's script among the parameters: its name, its file, and a way to read it.
class ScriptPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(hillhop::ScriptPanel)

public:
    explicit ScriptPanel(Session& session);

private:
    void refresh();
    /// Shows the text, and asks to run it if it has not run yet.
    void review();
    void showText();
    void askToRun();
    /// Saves the script to a file, and watches that file for changes.
    void editCopy();

    Session& session_;
    QLabel* name_;
    QLabel* note_;
    QPushButton* show_;
};

}  // namespace hillhop
