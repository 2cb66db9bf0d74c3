#include "widgets/panels/side_panel.hpp"

#include <QTabBar>

#include "widgets/panels/fault_panel.hpp"
#include "widgets/panels/ghost_panel.hpp"
#include "widgets/panels/inspector.hpp"
#include "widgets/panels/map_panel.hpp"

namespace hillhop {

SidePanel::SidePanel(Session& session, QWidget* parent) : QTabWidget(parent) {
    setDocumentMode(true);
    setUsesScrollButtons(false);
    setAccessibleName(tr("Pages"));
    tabBar()->setAccessibleName(accessibleName());
    auto* faults = new FaultPanel(session);
    auto* map = new MapPanel(session);
    addTab(new Inspector(session), tr("Inspector"));
    addTab(faults, tr("Faults"));
    addTab(new GhostPanel(session), tr("Ghosts"));
    addTab(map, tr("Map"));
    session.watch(Change::Overview, this, [this, faults, &session] {
        const std::size_t count = session.overviewBuilder().overview().faultCount();
        setTabText(indexOf(faults), count > 0 ? tr("Faults") + " ⚠" : tr("Faults"));
    });
    connect(map, &MapPanel::wantsShowing, this, [this, map] { showPage(indexOf(map)); });
}

void SidePanel::showPage(int index) {
    parentWidget()->show();
    setCurrentIndex(index);
}

}  // namespace hillhop
