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
    /// Closes the panel if it shows this page, and otherwise shows the page.
    void togglePage(int index);
    [[nodiscard]] bool shows(int index) const {
        return !parentWidget()->isHidden() && currentIndex() == index;
    }
};

}  // namespace hillhop
