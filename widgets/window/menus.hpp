#pragma once

#include <QCoreApplication>
#include <functional>

class QAction;
class QMenu;

namespace hillhop {

class Canvas;
class MainWindow;
class SceneFiles;
class Session;

struct ViewState;

/// Fills the menu bar. Every action of the window belongs to one of its menus, listed or not.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Menus)

public:
    MainWindow& window;
    Session& session;
    Canvas& canvas;
    SceneFiles& files;

    void addFileMenu() const;
    void addEditMenu() const;
    void addDrawMenu() const;
    void addNotesMenu() const;
    void addViewMenu() const;
    void addRunMenu() const;
    void addCompareMenu() const;
    void addHelpMenu() const;

private:
    void addCameraCommands(QMenu& menu) const;
    void addPlotCommands(QMenu& menu) const;
    /// A checked item for a choice that is announced as `Change::Display`.
    QAction* addSwitch(QMenu& menu, const QString& text, const std::function<bool()>& isOn,
                       const std::function<void(bool)>& set) const;
    QAction* addViewSwitch(QMenu& menu, const QString& text, bool ViewState::*option) const;
    void addPanelItems(QMenu& menu) const;
    void addTransport(QMenu& menu) const;
    void addPilotSwitch(QMenu& menu) const;
    void addEventsAndLoop(QMenu& menu) const;
};

}  // namespace hillhop
