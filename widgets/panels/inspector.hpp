#pragma once

#include <QWidget>

#include "widgets/session/session.hpp"

class QCheckBox;
class QVBoxLayout;

namespace hillhop {

/// The viewed frame's phases and numbers, above a switch for each overlay.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Session& session, QWidget* parent = nullptr);

private:
    void rebuildSwitches();
    void refreshSwitches();

    Session& session_;
    const SceneKind* shownKind_ = nullptr;
    QVBoxLayout* switchColumn_;
    std::vector<QCheckBox*> switches_;
};

}  // namespace hillhop
