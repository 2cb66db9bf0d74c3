#include "widgets/session/session.hpp"

#include <utility>

#include "core/scenes/catalog.hpp"
#include "core/timeline/staging.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

Session::Session(Scene scene)
    : document_(std::move(scene)),
      player_(document_),
      overviewBuilder_(player_),
      shownKind_(&kind()) {
    for (const SceneKind* kind : sceneKinds()) {
        choices_[kind] = {kind->changesApply, kind->defaultOverlays(), PlotChoice::usualFor(*kind),
                          Draft::fresh(std::make_shared<const Scene>(*kind))};
    }
    // Connected before any widget is, so that widgets hear of a new kind first.
    connect(&player_, &Player::momentChanged, this, &Session::followScene);
    connect(&document_, &Document::originChanged, this, &Session::followScene);
    followScene();
}

void Session::followScene() {
    choices_.at(&kind()).draft = document_.draft();
    if (std::exchange(shownKind_, &kind()) != &kind()) emit kindChanged();
    emit valuesChanged();
}

Shot Session::shot(const Theme& theme) const {
    const std::vector<SharedMoment>& moments = player_.loader().moments();
    std::vector<GhostShot> ghosts;
    for (std::size_t lane = 1; lane < moments.size(); ++lane)
        ghosts.push_back({moments[lane], labelOf(player_.ghosts()[lane - 1], scene())});
    return {.moment = player_.moment(),
            .ghosts = std::move(ghosts),
            .instant = player_.instant(),
            .overlays = overlays(),
            .theme = theme,
            .withInset = showsInset_,
            .withLegend = showsLegend_};
}

void Session::setChangesApply(Timing timing) {
    choices_.at(&kind()).changesApply = timing;
    emit displayChanged();
}

void Session::assign(Scene& scene, const Address& address, double value) const {
    if (changesApply() == Timing::FromStart) {
        scene.changeFromStart(address, value, player_.frame());
    } else {
        scene.change(address, value, player_.frame());
    }
}

bool Session::setValue(const Address& address, double value, Gesture gesture) {
    const QString title = tr("Change %1").arg(shown(scene().schema().describe(address).label));
    return document_.change(
        title, [&](Scene& scene) { assign(scene, address, value); }, gesture);
}

double Session::openedValue(const Address& address) const {
    const Values& opened = document_.draft().origin.saved->start();
    return opened.has(address) ? opened.number(address) : scene().schema().defaultOf(address);
}

void Session::useTool(const Tool& tool) {
    Values changed = values();
    tool.apply(changed, player_.moment()->playhead.model().framing(1).bounds);
    document_.change(shown(tool.label),
                     [&](Scene& scene) { scene.adopt(changed, player_.frame()); });
}

void Session::setOverlays(const OverlaySet& overlays) {
    choices_.at(&kind()).overlays = overlays;
    emit displayChanged();
}

void Session::setPlots(PlotChoice plots) {
    choices_.at(&kind()).plots = std::move(plots);
    emit displayChanged();
}

void Session::toggleGhost(const Ghost& ghost) {
    std::vector<Ghost> ghosts = player_.ghosts();
    if (std::erase(ghosts, ghost) == 0) ghosts.push_back(ghost);
    if (ghosts.size() > kMostGhosts) {
        emit document_.refused(tr("There can be at most %1 ghosts.").arg(kMostGhosts));
        return;
    }
    player_.setGhosts(std::move(ghosts));
}

std::vector<Text> Session::laneLabels() const {
    return labelsOf(scene(), player_.ghosts());
}

void Session::setShowsInset(bool shown) {
    showsInset_ = shown;
    emit displayChanged();
}

void Session::setShowsLegend(bool shown) {
    showsLegend_ = shown;
    emit displayChanged();
}

void Session::restart() {
    Scene fresh = scene().flattenedAt(player_.frame());
    fresh.setHolds({});
    document_.replace(tr("Restart"), std::move(fresh), player_.frame());
}

void Session::replay() {
    document_.replace(tr("Replay"), scene().flattenedAt(player_.frame()), player_.frame());
}

void Session::show(const Draft& draft, const QString& name) {
    Choices& left = choices_.at(&kind());
    left.frame = player_.frame();
    left.speed = player_.speed();
    document_.open(tr("Open %1").arg(name), draft, player_.frame());
    player_.setLoop({});
    player_.setPausesOn({});
    overviewBuilder_.setView({});
    emit opened();
}

void Session::open(const Draft& draft, const QString& name) {
    show(draft, name);
    player_.setGhosts({});
    player_.setSpeed(1);
}

void Session::stage(const Staging& staging) {
    setOverlays(staging.overlays);
    if (staging.isFromPicture) {
        setShowsInset(staging.withInset);
        setShowsLegend(staging.withLegend);
    }
    player_.setGhosts(staging.ghosts);
    player_.setPlaying(false);
    player_.seek(staging.frame, staging.phase);
    if (staging.viewport) emit viewportChosen(*staging.viewport);
}

void Session::setAside() {
    if (aside_) return;
    aside_ = {choices_, player_.allGhosts(), player_.speed(), player_.isPlaying()};
    document_.beginExcursion();
}

void Session::bringBack() {
    if (!aside_) return;
    const Aside aside = *std::exchange(aside_, {});
    document_.endExcursion();
    choices_ = aside.choices;
    player_.setAllGhosts(aside.ghosts);
    player_.setSpeed(aside.speed);
    player_.setPlaying(aside.playing);
    emit displayChanged();
    emit opened();
    emit broughtBack();
}

const Draft& Session::workOf(const SceneKind& kind) const {
    return (aside_ ? aside_->choices : choices_).at(&kind).draft;
}

void Session::openPreset(const Preset& preset) {
    const SharedScene scene = preset.staging().scene;
    open({scene, {.saved = scene, .title = preset.title}}, shown(preset.title));
    present(preset);
}

void Session::present(const Preset& preset) {
    stage(preset.staging());
    player_.setSpeed(preset.speed);
    if (const std::optional<PresetPause>& pause = preset.pause) {
        player_.setPausesOn(EventSet().set(indexOfName(pause->event, keysOf(kind().events))));
        overviewBuilder_.setView(Interval{0, pause->framesInView});
    }
    player_.setPlaying(true);
    emit announced(shown(preset.about));
    emit presented(preset);
}

void Session::switchTo(const SceneKind& kind) {
    if (&kind == &this->kind()) return;
    show(Draft(draftOf(kind)), shown(kind.title));
    player_.setSpeed(choices().speed);
    player_.seek(choices().frame);
}

}  // namespace hillhop
