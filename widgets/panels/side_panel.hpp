#pragma once

#include <QTabWidget>

#include "widgets/session/session.hpp"

namespace hillhop {

/// The inspector, the faults, the ghosts and the map. Tabbed docks would leave the pages that are
/// out of sight in the way of the Tab key.
class SidePanel : public QTabWidget {
    Q_OBJECT

public:
    explicit SidePanel(Session& session, QWidget* parent = nullptr);

    /// Shows the panel too, if that was closed.
    void showPage(int index);
};

}  // namespace hillhop
