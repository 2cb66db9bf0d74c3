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
    column->addWidget(new PhaseStrip(session));
    column->addWidget(readings, 1);
    column->addWidget(overlays);
    columnIn(this, 0, 0)->addWidget(scrolling(content));

    const auto read = [this, readings] {
        const Player& player = session_.player();
        readings->setReadings(
            player.moment()->playhead.explainer()->inspect({.phase = player.instant().phase}));
    };
    session.watch(Change::Moment, this, read);
    session.watch(Change::Display | Change::Scene, this, [this] { refreshSwitches(); });
}

void Inspector::rebuildSwitches() {
    qDeleteAll(std::exchange(switches_, {}));
    shownKind_ = &session_.kind();
    for (const Overlay* offered : shownKind_->overlays) {
        const Overlay& overlay = *offered;
        auto* box = new QCheckBox(shown(overlay.label));
        box->setObjectName("overlay:" + toQString(overlay.key));
        box->setIcon(iconOf(overlay.swatch, overlay.role));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, [this, offered](bool on) {
            session_.changeView([&](ViewState& view) { view.overlays.set(*offered, on); });
        });
        switches_.push_back(box);
        switchColumn_->addWidget(box);
    }
}

void Inspector::refreshSwitches() {
    if (shownKind_ != &session_.kind()) rebuildSwitches();
    const std::vector<const Overlay*> offered = session_.scene().model()->offeredOverlays();
    for (std::size_t i = 0; i < switches_.size(); ++i) {
        const Overlay* overlay = shownKind_->overlays[i];
        switches_[i]->setChecked(session_.view().overlays.has(*overlay));
        switches_[i]->setVisible(std::ranges::count(offered, overlay) > 0);
    }
}

}  // namespace hillhop
