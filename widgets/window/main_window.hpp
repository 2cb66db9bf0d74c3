#pragma once

#include <QMainWindow>
#include <optional>

#include "widgets/window/preferences.hpp"

namespace hillhop {

class Canvas;
class LessonBar;
class ParameterPanel;
class PinnedSliders;
class SceneFiles;
class Session;

/// Assembles the canvas, the panels and the menus around a session, and remembers their layout.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);

    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] LessonBar& lessonBar() const { return *lessonBar_; }

    void saveLayout() const;
    void resetLayout();
    void focusSearch();
    /// The new language takes effect when the window is rebuilt.
    void changeLanguage(Language language);

    /// A presentation has only the picture, in large print, the transport and the pinned sliders.
    [[nodiscard]] bool isPresenting() const { return beforePresenting_.has_value(); }
    void setPresenting(bool presenting);

signals:
    void languageChanged();

protected:
    bool focusNextPrevChild(bool next) override;
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Layout {
        QByteArray geometry;
        QByteArray docks;
    };

    [[nodiscard]] Layout presentLayout() const;
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel,
                          Qt::DockWidgetArea area);
    void addPanels();
    void addBars();
    void restoreLayout();
    void showPlotsIfWanted();
    void showTitle();

    Session& session_;
    Canvas* canvas_;
    SceneFiles* files_;
    LessonBar* lessonBar_;
    ParameterPanel* parameters_;
    PinnedSliders* pinned_;
    QAction* leavePresentation_;
    QByteArray firstLayout_;
    std::optional<Layout> beforePresenting_;
};

}  // namespace hillhop
