#include "widgets/session/view_store.hpp"

#include "core/scenes/catalog.hpp"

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
    ViewState& view = views_.at(document_.scene()->kind().key);
    const ViewState before = view;
    mutate(view);
    // These suit the window and its user, and so hold for every kind.
    for (auto& [key, other] : views_) {
        other.withInset = view.withInset;
        other.withLegend = view.withLegend;
        other.withPlots = view.withPlots;
        other.units = view.units;
    }
    announce_(changesBetween(before, view));
}

}  // namespace hillhop
