#include "widgets/window/main_window.hpp"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QFrame>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QToolButton>

#include "widgets/canvas/canvas.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/panels/inspector.hpp"
#include "widgets/panels/parameter_panel.hpp"
#include "widgets/panels/pinned_sliders.hpp"
#include "widgets/panels/side_panel.hpp"
#include "widgets/render/words.hpp"
#include "widgets/timeline/plots_view.hpp"
#include "widgets/timeline/timeline_bar.hpp"
#include "widgets/window/command_search.hpp"
#include "widgets/window/imports.hpp"
#include "widgets/window/key_router.hpp"
#include "widgets/window/lesson_bar.hpp"
#include "widgets/window/menus.hpp"
#include "widgets/window/preferences.hpp"
#include "widgets/window/scene_files.hpp"
#include "widgets/window/status_bar.hpp"
#include "widgets/window/tab_order.hpp"
#include "widgets/window/toolbar.hpp"

namespace hillhop {
namespace {

constexpr auto kGeometrySetting = "window/geometry";
constexpr auto kPageSetting = "window/page";
constexpr auto kLayoutSetting = "window/layout";
constexpr auto kPlotsSetting = "window/plots";
/// A layout that was saved for other panels is not restored.
constexpr int kLayoutVersion = 2;
constexpr double kPresentationScale = 1.5;

}  // namespace

MainWindow::MainWindow(Session& session)
    : session_(session),
      canvas_(new Canvas(session)),
      files_(new SceneFiles(session, this)),
      lessonBar_(new LessonBar(session)),
      parameters_(new ParameterPanel(session, new CommandSearch(*menuBar()))),
      pinned_(new PinnedSliders(session)),
      leavePresentation_(new QAction(this)) {
    setCentralWidget(new QWidget);
    QVBoxLayout* centre = columnIn(centralWidget(), 0, 0);
    centre->addWidget(lessonBar_);
    centre->addWidget(canvas_, 1);
    centre->addWidget(pinned_);
    QFont large = font();
    large.setPointSizeF(1.35 * QFontInfo(large).pointSizeF());
    pinned_->setFont(large);
    Imports{*this, session_, *canvas_, *files_}.askBeforeReloads();
    pinned_->hide();
    new KeyRouter(session.player(), canvas_);
    addPanels();

    const Menus menus{*this, session, *canvas_, *files_};
    menus.addFileMenu();
    menus.addEditMenu();
    menus.addDrawMenu();
    menus.addNotesMenu();
    menus.addViewMenu();
    menus.addRunMenu();
    menus.addCompareMenu();
    menus.addHelpMenu();
    connect(lessonBar_, &LessonBar::tourWanted, findChild<QAction*>("tour"), &QAction::trigger);
    addBars();

    session.watch(Change::Scene | Change::Origin, this, [this] { showTitle(); });
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/hillhop.svg"));

    firstLayout_ = saveState(kLayoutVersion);
    restoreLayout();
    session.watch(Change::Display, this, [this] { showPlotsIfWanted(); });
    canvas_->setFocus();
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    if (!restoreGeometry(settings.value(kGeometrySetting).toByteArray())) {
        // The size leaves out the frame, so a window as large as the screen would hang over its
        // edge.
        constexpr QSize kRoomy(1440, 860);
        resize(kRoomy.boundedTo(screen()->availableSize()));
        if (size() != kRoomy) setWindowState(Qt::WindowMaximized);
    }
    restoreState(settings.value(kLayoutSetting).toByteArray(), kLayoutVersion);
    findChild<SidePanel*>()->setCurrentIndex(settings.value(kPageSetting).toInt());
    session_.changeView(
        [&](ViewState& view) { view.withPlots = settings.value(kPlotsSetting).toBool(); });
}

void MainWindow::addPanels() {
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    auto* tuning = new QWidget;
    auto* rule = new QFrame;
    rule->setFrameShape(QFrame::HLine);
    rule->setForegroundRole(QPalette::Mid);
    QVBoxLayout* column = columnIn(tuning, 0, 0);
    column->addWidget(parameters_, 1);
    column->addWidget(rule);
    column->addWidget(new Inspector(session_, Inspector::Detail::Main));
    tuning->setMinimumWidth(42 * fontMetrics().horizontalAdvance('0'));
    // No title bars: the search box and the tabs identify the docks.
    addPanel("parameters", tr("Parameters"), tuning, Qt::LeftDockWidgetArea)
        ->setTitleBarWidget(new QWidget);
    QDockWidget* side =
        addPanel("side", tr("Details"), new SidePanel(session_), Qt::RightDockWidgetArea);
    side->setTitleBarWidget(new QWidget);
    side->hide();
    // The view state says whether the plots show, so the dock has no button of its own.
    addPanel("plots", tr("Plots"), new PlotsView(session_), Qt::BottomDockWidgetArea)
        ->setFeatures(QDockWidget::DockWidgetMovable);
}

void MainWindow::addBars() {
    QList<QAction*> transport;
    for (const char* name :
         {"restart", "start", "previousFrame", "previousPhase", "play", "nextPhase", "nextFrame"})
        transport.append(findChild<QAction*>(name));
    addToolBar(Qt::BottomToolBarArea, new TimelineBar(session_, transport));
    addToolBar(new Toolbar(session_, *this));
    setStatusBar(new StatusBar(session_));

    auto* plotBar = new QToolBar(tr("Plots"));
    QAction* columns = findChild<QMenu*>("plotColumns")->menuAction();
    plotBar->addActions({columns, findChild<QAction*>("againstX")});
    qobject_cast<QToolButton*>(plotBar->widgetForAction(columns))
        ->setPopupMode(QToolButton::InstantPopup);
    findChild<QDockWidget*>("plots")->setTitleBarWidget(plotBar);

    // Hiding the menu bar would otherwise disable its shortcuts.
    addActions(menuBar()->actions());
    leavePresentation_->setEnabled(false);
    addAction(leavePresentation_);
    connect(leavePresentation_, &QAction::triggered, this, [this] { setPresenting(false); });
}

void MainWindow::showPlotsIfWanted() {
    findChild<QDockWidget*>("plots")->setVisible(session_.view().withPlots && !isPresenting());
}

MainWindow::Layout MainWindow::presentLayout() const {
    return beforePresenting_.value_or(Layout{saveGeometry(), saveState(kLayoutVersion)});
}

void MainWindow::resetLayout() {
    setPresenting(false);
    restoreState(firstLayout_, kLayoutVersion);
    resizeDocks({findChild<QDockWidget*>("parameters")}, {1}, Qt::Horizontal);
    session_.changeView([](ViewState& view) { view.withPlots = false; });
    showPlotsIfWanted();
}

void MainWindow::focusSearch() {
    setPresenting(false);
    findChild<QDockWidget*>("parameters")->show();
    parameters_->focusSearch();
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == isPresenting()) return;
    const Layout usual = presentLayout();
    beforePresenting_ = presenting ? std::optional(usual) : std::nullopt;
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    for (QWidget* bar :
         std::initializer_list<QWidget*>{menuBar(), statusBar(), findChild<Toolbar*>()})
        bar->setVisible(!presenting);
    for (QDockWidget* dock : findChildren<QDockWidget*>()) dock->hide();
    if (!presenting) restoreState(usual.docks, kLayoutVersion);
    showPlotsIfWanted();
    pinned_->setVisible(presenting);
    findChild<TimelineBar*>()->setIconSize(QSize(20, 20) * (presenting ? kPresentationScale : 1));
    canvas_->setMagnification(presenting ? kPresentationScale : 1);
    canvas_->setFocus();
    leavePresentation_->setEnabled(presenting);
    leavePresentation_->setShortcut(presenting ? QKeySequence(Qt::Key_Escape) : QKeySequence());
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
    std::vector<QWidget*> regions = parameters_->tabRegions();
    regions.insert(regions.end(), {side->tabBar(), side->currentWidget(), findChild<TimelineBar*>(),
                                   findChild<Toolbar*>(), centralWidget()});
    tabThrough(regions, next);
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
    const Layout layout = presentLayout();
    settings.setValue(kGeometrySetting, layout.geometry);
    settings.setValue(kLayoutSetting, layout.docks);
    settings.setValue(kPlotsSetting, session_.ownView().withPlots);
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

    // Queued, so that the drag's source program need not wait on a dialog.
    QMetaObject::invokeMethod(
        this,
        [=, this] {
            Imports{*this, session_, *canvas_, *files_}.importFile(path);
        },
        Qt::QueuedConnection);
    event->acceptProposedAction();
}

}  // namespace hillhop
