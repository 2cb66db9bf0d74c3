#pragma once

#include <QToolBar>

#include "widgets/session/session.hpp"

namespace hillhop {

/// The top toolbar: scene kind, model, tools and panel toggles. It shares the menus' actions.
class Toolbar : public QToolBar {
    Q_OBJECT

public:
    /// `window` must have its menus already, since their actions are looked up by name.
    Toolbar(Session& session, QWidget& window);

private:
    void addSceneSwitch();
    void addTextButton(QAction* action);
    void addModelChoice();
    void addPagesSwitch(QWidget& window);
    void addGap(int width);

    Session& session_;
    const SceneKind* listedKind_ = nullptr;  ///< the kind whose models the combo box lists
};

}  // namespace hillhop
