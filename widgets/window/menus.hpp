#pragma once

#include <QCoreApplication>

class QMenu;

namespace hillhop {

class Canvas;
class MainWindow;
class SceneFiles;
class Session;
class Tour;

/// Fills the menu bar. Every action of the window is in it, with its shortcut.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Menus)

public:
    MainWindow& window;
    Session& session;
    Canvas& canvas;
    SceneFiles& files;
    Tour& tour;

    void addFileMenu() const;
    void addEditMenu() const;
    void addViewMenu() const;
    void addRunMenu() const;
    void addCompareMenu() const;
    void addHelpMenu() const;

private:
    void addPanMenu(QMenu& parent) const;
    void addTransport(QMenu& menu) const;
    void addEventsAndLoop(QMenu& menu) const;
};

}  // namespace hillhop
