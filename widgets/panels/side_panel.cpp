#include "widgets/panels/side_panel.hpp"

#include <QTabBar>
#include <QToolButton>

#include "widgets/controls/icons.hpp"
#include "widgets/panels/fault_panel.hpp"
#include "widgets/panels/ghost_panel.hpp"
#include "widgets/panels/inspector.hpp"
#include "widgets/panels/map_panel.hpp"
#include "widgets/panels/skill_panel.hpp"

namespace hillhop {

SidePanel::SidePanel(Session& session) {
    setDocumentMode(true);
    setUsesScrollButtons(false);
    setAccessibleName(tr("Pages"));
    tabBar()->setAccessibleName(accessibleName());
    auto* faults = new FaultPanel(session);
    auto* map = new MapPanel(session);
    addTab(new Inspector(session, Inspector::Detail::All), tr("Inspector"));
    addTab(faults, tr("Faults"));
    addTab(new GhostPanel(session), tr("Ghosts"));
    addTab(map, tr("Map"));
    addTab(new SkillPanel(session), tr("Skill"));
    setTabToolTip(0, tr("Every number of the frame on view"));
    setTabToolTip(1, tr("What is wrong with the run, and where its speed went"));
    setTabToolTip(2, tr("Other runs, drawn beside this one"));
    setTabToolTip(3, tr("One result, over two settings"));
    setTabToolTip(4, tr("How much good timing pays"));
    QToolButton* close = glyphButton(Glyph::Remove, tr("Close the Details"));
    close->setObjectName("closeSide");
    close->setFocusPolicy(Qt::NoFocus);
    setCornerWidget(close);
    connect(close, &QToolButton::clicked, this, [this] { parentWidget()->hide(); });
    connect(map, &MapPanel::wantsShowing, this, [this, map] { showPage(indexOf(map)); });
}

void SidePanel::showPage(int index) {
    parentWidget()->show();
    setCurrentIndex(index);
}

}  // namespace hillhop
