#pragma once

#include <QMainWindow>

#include "widgets/window/language.hpp"

namespace hillhop {

class Canvas;
class SceneFiles;
class Session;
class Tour;

/// Assembles the canvas, the panels and the menus around a session, and remembers their layout.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);

    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] Tour& tour() const { return *tour_; }
    void saveLayout() const;
    /// It takes effect when the window is built again.
    void changeLanguage(Language language);

signals:
    void languageChanged();

protected:
    bool focusNextPrevChild(bool next) override;
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel,
                          Qt::DockWidgetArea area);
    void addPanels();
    void showTitle();

    Session& session_;
    Canvas* canvas_;
    Tour* tour_;
    SceneFiles* files_;
};

}  // namespace hillhop
