#pragma once

#include <QToolBar>

#include "widgets/session/session.hpp"

namespace hillhop {

/// The scene, the model, and what opens when asked for. Its actions are the menus' own.
class Toolbar : public QToolBar {
    Q_OBJECT

public:
    /// `window` has its menus already.
    Toolbar(Session& session, QWidget& window);

private:
    void addSceneSwitch();
    void addTextButton(QAction* action);
    void addModelChoice();
    void addPageSwitches(QWidget& window);
    void addGap(int width);

    Session& session_;
    const SceneKind* listedKind_ = nullptr;  ///< whose models are in the box
};

}  // namespace hillhop
