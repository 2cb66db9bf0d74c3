#include "widgets/window/main_window.hpp"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QVBoxLayout>

#include "widgets/canvas/canvas.hpp"
#include "widgets/controls/folding_group.hpp"
#include "widgets/panels/parameter_panel.hpp"
#include "widgets/panels/side_panel.hpp"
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
constexpr auto kPageSetting = "window/page";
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

    session.watch(Change::Scene | Change::Origin, this, [this] { showTitle(); });
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/hillhop.svg"));

    const QSettings settings;
    if (!restoreGeometry(settings.value(kGeometrySetting).toByteArray())) {
        // The size leaves out the frame, so a window as large as the screen would hang over its
        // edge.
        constexpr QSize kRoomy(1440, 860);
        resize(kRoomy.boundedTo(screen()->availableSize()));
        if (size() != kRoomy) setWindowState(Qt::WindowMaximized);
    }
    restoreState(settings.value(kLayoutSetting).toByteArray());
    findChild<SidePanel*>()->setCurrentIndex(settings.value(kPageSetting).toInt());
    canvas_->setFocus();
}

void MainWindow::addPanels() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    addPanel("parameters", tr("Parameters"), new ParameterPanel(session_), Qt::LeftDockWidgetArea);
    addPanel("plots", tr("Plots (right-click to choose)"), new PlotsView(session_),
             Qt::BottomDockWidgetArea)
        ->toggleViewAction()
        ->setText(tr("Plots"));
    addToolBar(Qt::BottomToolBarArea, new TimelineBar(session_));

    // Its tabs are title enough.
    addPanel("side", tr("Side Panel"), new SidePanel(session_), Qt::RightDockWidgetArea)
        ->setTitleBarWidget(new QWidget);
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
    const Origin& origin = session_.document().draft().origin;
    const QString name = !origin.path.isEmpty()
                             ? QFileInfo(origin.path).fileName()
                             : shown(origin.title.empty() ? session_.kind().title : origin.title);
    setWindowTitle(name + "[*] — Hillhop");
    setWindowModified(session_.document().draft().isModified());
}

bool MainWindow::focusNextPrevChild(bool next) {
    const auto* side = findChild<SidePanel*>();
    tabThrough({findChild<Toolbar*>(), findChild<ParameterPanel*>(), centralWidget(),
                side->tabBar(), side->currentWidget(), findChild<TimelineBar*>()},
               next);
    return true;
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange) applyAppearance(savedAppearance());
    return QMainWindow::event(event);
}

void MainWindow::changeLanguage(Language language) {
    applyLanguage(language);
    emit languageChanged();
}

void MainWindow::saveLayout() const {
    QSettings settings;
    settings.setValue(kGeometrySetting, saveGeometry());
    settings.setValue(kLayoutSetting, saveState());
    settings.setValue(kPageSetting, findChild<SidePanel*>()->currentIndex());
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
