#pragma once

#include <QTabWidget>

#include "widgets/session/session.hpp"

namespace hillhop {

/// The inspector, the faults, the ghosts, the map and the skill figures. Tabbed docks would leave
/// the pages that are out of sight in the way of the Tab key.
class SidePanel : public QTabWidget {
    Q_OBJECT

public:
    explicit SidePanel(Session& session);

    /// Also opens the panel if it is closed.
    void showPage(int index);
};

}  // namespace hillhop
