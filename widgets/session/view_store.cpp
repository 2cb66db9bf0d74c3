#include "widgets/session/view_store.hpp"

#include "core/io/scenes/catalog.hpp"

namespace hillhop {
namespace {

Changes changesBetween(const ViewState& a, const ViewState& b) {
    Changes changes;
    changes.setFlag(Change::Moment, a.frame != b.frame || a.phase != b.phase);
    changes.setFlag(Change::Picture, a.camera != b.camera);
    changes.setFlag(Change::Ghosts, a.ghosts != b.ghosts);
    changes.setFlag(Change::PlayView, a.isPlayView != b.isPlayView);
    changes.setFlag(Change::Playback, a.speed != b.speed);
    changes.setFlag(Change::Display,
                    a.overlays != b.overlays || a.plots != b.plots || a.withInset != b.withInset ||
                        a.withLegend != b.withLegend || a.withPlots != b.withPlots ||
                        a.overlaysAreTimely != b.overlaysAreTimely ||
                        a.pinnedSliders != b.pinnedSliders || a.isPlayView != b.isPlayView ||
                        a.units != b.units);
    return changes;
}

}  // namespace

ViewStore::ViewStore(const Document& document, Announce announce)
    : document_(document), announce_(std::move(announce)) {
    for (const SceneKind* kind : sceneKinds()) views_[kind->key] = ViewState::usualFor(*kind);
}

void ViewStore::change(const std::function<void(ViewState&)>& mutate) {
    ViewState view = state();
    mutate(view);
    // The inset, legend, plots and units are user preferences, so they apply to every scene.
    const auto spread = [&](auto field) {
        if (view.*field == state().*field) return;
        for (Views* views : {&views_, &setAside_}) {
            for (auto& [key, other] : *views) {
                if (&other != &state()) other.*field = view.*field;
            }
        }
    };
    for (const auto field : {&ViewState::withInset, &ViewState::withLegend, &ViewState::withPlots})
        spread(field);
    spread(&ViewState::units);
    replace(std::move(view));
}

void ViewStore::borrow(const std::function<void(ViewState&)>& mutate) {
    ViewState view = state();
    setAside_.try_emplace(document_.scene()->kind().key, view);
    mutate(view);
    replace(std::move(view));
}

void ViewStore::giveBack() {
    const auto aside = setAside_.extract(document_.scene()->kind().key);
    if (!aside) return;
    aside.mapped().frame = state().frame;
    aside.mapped().phase = state().phase;
    replace(std::move(aside.mapped()));
}

const ViewState& ViewStore::own() const {
    const auto aside = setAside_.find(document_.scene()->kind().key);
    return aside != setAside_.end() ? aside->second : state();
}

void ViewStore::replace(ViewState view) {
    const ViewState before =
        std::exchange(views_.at(document_.scene()->kind().key), std::move(view));
    announce_(changesBetween(before, state()));
}

}  // namespace hillhop
