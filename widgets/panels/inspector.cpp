#include "widgets/panels/inspector.hpp"

#include <QCheckBox>
#include <QVBoxLayout>
#include <utility>

#include "widgets/controls/folding_group.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/panels/phase_strip.hpp"
#include "widgets/panels/readings_view.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

Inspector::Inspector(Session& session, QWidget* parent) : QWidget(parent), session_(session) {
    auto* readings = new ReadingsView;
    auto* switches = new QWidget;
    switchColumn_ = columnIn(switches, 0, 0);
    auto* overlays = new FoldingGroup(tr("Overlays"));
    overlays->add(switches);

    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 8, 2);
    column->addWidget(new PhaseStrip(session.player()));
    column->addWidget(readings, 1);
    column->addWidget(overlays);
    columnIn(this, 0, 0)->addWidget(scrolling(content));

    const auto read = [this, readings] {
        const Player& player = session_.player();
        readings->setReadings(
            player.moment()->playhead.model().inspect({.phase = player.instant().phase}));
    };
    read();
    rebuildSwitches();
    connect(&session.player(), &Player::momentChanged, this, read);
    connect(&session, &Session::kindChanged, this, &Inspector::rebuildSwitches);
    connect(&session, &Session::displayChanged, this, &Inspector::refreshSwitches);
    connect(&session.document(), &Document::sceneChanged, this, &Inspector::refreshSwitches);
}

void Inspector::rebuildSwitches() {
    qDeleteAll(std::exchange(switches_, {}));
    for (const Overlay& overlay : session_.kind().overlays) {
        auto* box = new QCheckBox(shown(overlay.label));
        box->setObjectName("overlay:" + toQString(overlay.key));
        box->setIcon(iconOf(overlay.swatch, overlay.role));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, [this, index = switches_.size()](bool on) {
            session_.setOverlays(session_.overlays().set(index, on));
        });
        switches_.push_back(box);
        switchColumn_->addWidget(box);
    }
    refreshSwitches();
}

void Inspector::refreshSwitches() {
    const OverlaySet offered = session_.kind().offeredOverlays(session_.scene().start());
    for (std::size_t i = 0; i < switches_.size(); ++i) {
        switches_[i]->setChecked(session_.overlays()[i]);
        switches_[i]->setVisible(offered[i]);
    }
}

}  // namespace hillhop
