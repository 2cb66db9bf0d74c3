#pragma once

#include <QToolBar>

#include "widgets/session/session.hpp"

namespace hillhop {

/// The scene, the model and the transport. Its actions are the menus' own.
class Toolbar : public QToolBar {
    Q_OBJECT

public:
    /// `window` has its menus already.
    Toolbar(Session& session, QWidget& window);

private:
    void addSceneSwitch();
    void addPresetButton(QMenu* presets);
    void addModelChoice();
    void addSpeedChoice();
    void addGap(int width);

    Session& session_;
    const SceneKind* listedKind_ = nullptr;  ///< whose models are in the box
};

}  // namespace hillhop
