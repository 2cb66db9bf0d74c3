#pragma once

#include <QCoreApplication>

class QMainWindow;

namespace hillhop {

class Canvas;
class SceneFiles;
class Session;

/// Fills the menu bar. Every action of the window is in it, with its shortcut.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Menus)

public:
    QMainWindow& window;
    Session& session;
    Canvas& canvas;
    SceneFiles& files;

    void addFileMenu() const;
    void addEditMenu() const;
    void addViewMenu() const;
    void addRunMenu() const;
    void addHelpMenu() const;

private:
    void saveScreenshot() const;
};

}  // namespace hillhop
