#include "widgets/window/main_window.hpp"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>

#include "widgets/canvas/canvas.hpp"
#include "widgets/panels/inspector.hpp"
#include "widgets/panels/parameter_panel.hpp"
#include "widgets/panels/timeline_bar.hpp"
#include "widgets/render/words.hpp"
#include "widgets/window/appearance.hpp"
#include "widgets/window/key_router.hpp"
#include "widgets/window/menus.hpp"
#include "widgets/window/scene_files.hpp"
#include "widgets/window/status_bar.hpp"
#include "widgets/window/toolbar.hpp"

namespace hillhop {
namespace {

constexpr auto kGeometrySetting = "window/geometry";
constexpr auto kLayoutSetting = "window/layout";

}  // namespace

MainWindow::MainWindow(Session& session)
    : session_(session), canvas_(new Canvas(session)), files_(new SceneFiles(session, this)) {
    setCentralWidget(canvas_);
    new KeyRouter(session.player(), canvas_);
    addPanel("parameters", tr("Parameters"), new ParameterPanel(session), Qt::LeftDockWidgetArea);
    addPanel("inspector", tr("Inspector"), new Inspector(session), Qt::RightDockWidgetArea);
    addPanel("timeline", tr("Timeline"), new TimelineBar(session), Qt::BottomDockWidgetArea)
        ->setTitleBarWidget(new QWidget);

    const Menus menus{*this, session, *canvas_, *files_};
    menus.addFileMenu();
    menus.addEditMenu();
    menus.addViewMenu();
    menus.addRunMenu();
    menus.addHelpMenu();
    addToolBar(new Toolbar(session, *this));
    setStatusBar(new StatusBar(session));

    connect(&session.document(), &Document::pathChanged, this, &MainWindow::showTitle);
    connect(&session, &Session::kindChanged, this, &MainWindow::showTitle);
    showTitle();

    const QSettings settings;
    if (!restoreGeometry(settings.value(kGeometrySetting).toByteArray())) {
        resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
    }
    restoreState(settings.value(kLayoutSetting).toByteArray());
    canvas_->setFocus();
}

QDockWidget* MainWindow::addPanel(const char* name, const QString& title, QWidget* panel,
                                  Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::showTitle() {
    const QString& path = session_.document().path();
    const QString name = path.isEmpty() ? shown(session_.kind().title) : QFileInfo(path).fileName();
    setWindowTitle(name + " — Hillhop");
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange) applyAppearance(savedAppearance());
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings settings;
    settings.setValue(kGeometrySetting, saveGeometry());
    settings.setValue(kLayoutSetting, saveState());
    event->accept();
}

}  // namespace hillhop
