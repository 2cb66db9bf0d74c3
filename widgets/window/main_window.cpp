#include "widgets/window/main_window.hpp"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

#include "widgets/canvas/canvas.hpp"
#include "widgets/controls/section.hpp"
#include "widgets/panels/fault_panel.hpp"
#include "widgets/panels/ghost_panel.hpp"
#include "widgets/panels/inspector.hpp"
#include "widgets/panels/map_panel.hpp"
#include "widgets/panels/parameter_panel.hpp"
#include "widgets/plots/plots_view.hpp"
#include "widgets/render/words.hpp"
#include "widgets/timeline/timeline_bar.hpp"
#include "widgets/window/appearance.hpp"
#include "widgets/window/exports.hpp"
#include "widgets/window/key_router.hpp"
#include "widgets/window/menus.hpp"
#include "widgets/window/scene_files.hpp"
#include "widgets/window/status_bar.hpp"
#include "widgets/window/tab_order.hpp"
#include "widgets/window/toolbar.hpp"
#include "widgets/window/tour.hpp"

namespace hillhop {
namespace {

constexpr auto kGeometrySetting = "window/geometry";
constexpr auto kLayoutSetting = "window/layout";

}  // namespace

MainWindow::MainWindow(Session& session)
    : session_(session),
      canvas_(new Canvas(session)),
      tour_(new Tour(session)),
      files_(new SceneFiles(session, this)) {
    setCentralWidget(new QWidget);
    QVBoxLayout* centre = columnIn(centralWidget(), 0, 0);
    centre->addWidget(tour_);
    centre->addWidget(canvas_, 1);
    new KeyRouter(session.player(), canvas_);
    addPanels();

    const Menus menus{*this, session, *canvas_, *files_, *tour_};
    menus.addFileMenu();
    menus.addEditMenu();
    menus.addViewMenu();
    menus.addRunMenu();
    menus.addCompareMenu();
    menus.addHelpMenu();
    addToolBar(new Toolbar(session, *this));
    setStatusBar(new StatusBar(session));

    connect(&session.document(), &Document::originChanged, this, &MainWindow::showTitle);
    connect(&session.document(), &Document::sceneChanged, this, &MainWindow::showTitle);
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/hillhop.svg"));
    showTitle();

    const QSettings settings;
    if (!restoreGeometry(settings.value(kGeometrySetting).toByteArray())) {
        resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
    }
    restoreState(settings.value(kLayoutSetting).toByteArray());
    canvas_->setFocus();
}

void MainWindow::addPanels() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    addPanel("parameters", tr("Parameters"), new ParameterPanel(session_), Qt::LeftDockWidgetArea);
    addPanel("plots", tr("Plots (right-click to choose)"), new PlotsView(session_),
             Qt::BottomDockWidgetArea)
        ->toggleViewAction()
        ->setText(tr("Plots"));
    addToolBar(Qt::BottomToolBarArea, new TimelineBar(session_));

    QDockWidget* inspector =
        addPanel("inspector", tr("Inspector"), new Inspector(session_), Qt::RightDockWidgetArea);
    // A tab is title enough.
    inspector->setTitleBarWidget(new QWidget);
    const auto addTab = [&](const char* name, const QString& title, QWidget* panel) {
        QDockWidget* dock = addPanel(name, title, panel, Qt::RightDockWidgetArea);
        dock->setTitleBarWidget(new QWidget);
        tabifyDockWidget(inspector, dock);
        return dock;
    };
    auto* faults = new FaultPanel(session_);
    connect(faults, &FaultPanel::countChanged, this,
            [dock = addTab("faults", tr("Faults"), faults)](std::size_t count) {
                dock->setWindowTitle(count > 0 ? tr("Faults") + " ⚠" : tr("Faults"));
            });
    addTab("ghosts", tr("Ghosts"), new GhostPanel(session_));
    auto* map = new MapPanel(session_);
    connect(map, &MapPanel::wantsShowing, this, [dock = addTab("map", tr("Map"), map)] {
        dock->show();
        dock->raise();
    });
    inspector->raise();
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
    const QString& path = session_.document().draft().origin.path;
    const QString name = path.isEmpty() ? shown(session_.kind().title) : QFileInfo(path).fileName();
    setWindowTitle(name + "[*] — Hillhop");
    setWindowModified(session_.document().draft().isModified());
}

bool MainWindow::focusNextPrevChild(bool next) {
    std::vector<QWidget*> regions{findChild<Toolbar*>(), findChild<ParameterPanel*>(),
                                  centralWidget()};
    for (const char* name : {"inspector", "faults", "ghosts", "map"})
        regions.push_back(findChild<QDockWidget*>(name)->widget());
    regions.push_back(findChild<TimelineBar*>());
    orderTabs(regions);
    return QMainWindow::focusNextPrevChild(next);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange) applyAppearance(savedAppearance());
    return QMainWindow::event(event);
}

void MainWindow::saveLayout() const {
    QSettings settings;
    settings.setValue(kGeometrySetting, saveGeometry());
    settings.setValue(kLayoutSetting, saveState());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->confirmDiscardAll());
    saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.front().isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    const bool isTable =
        QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    // Queued, so that the program it was dragged from need not wait on a dialog.
    QMetaObject::invokeMethod(
        this,
        [=, this] {
            isTable ? Exports{*this, session_, *canvas_}.importTerrain(path) : files_->open(path);
        },
        Qt::QueuedConnection);
    event->acceptProposedAction();
}

}  // namespace hillhop
