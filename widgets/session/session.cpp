#include "widgets/session/session.hpp"

#include <QScopedValueRollback>

#include "core/analysis/check/fault_picture.hpp"
#include "core/analysis/report.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

Session::Session(Scene scene)
    : messages_(announcer()),
      document_(
          std::move(scene), messages_,
          [this](Changes changes, const Document::Context& context) {
              takeScene(changes, context);
          },
          [this]() -> const ViewState& { return view(); }),
      views_(document_, announcer()),
      loader_(announcer(), failureReporter()),
      player_(document_, views_, loader_, messages_, announcer()),
      lanes_{document_.scene()},
      overviewBuilder_(player_, lanes_, announcer(), failureReporter()),
      mapBuilder_(announcer(), failureReporter()),
      autopilot_(document_, announcer(), failureReporter()),
      paths_(document_, messages_, announcer()),
      annotator_(document_, messages_, announcer()),
      scriptWatcher_(document_, messages_, announcer()),
      logWatcher_(document_, player_, messages_, announcer()),
      levelWatcher_(document_, messages_, announcer()),
      lossBuilder_(announcer()) {
    announcer()(Change::Scene);
}

Announce Session::announcer() {
    return [this](Changes changes) { together([&] { pending_ |= changes; }); };
}

OnFailure Session::failureReporter() {
    return [this](const Text& problem) {
        together([&] {
            player_.setPlaying(false);
            messages_.refuse(tr("The run could not go on: %1").arg(shown(problem)));
        });
    };
}

void Session::together(const std::function<void()>& action) {
    if (isChanging_) {
        action();
        return;
    }
    const QScopedValueRollback changing(isChanging_, true);
    action();
    while (pending_ != Changes()) {
        updateDerived();
        emit changed(std::exchange(pending_, {}));
    }
}

void Session::updateDerived() {
    if (&lanes_.front().scene->kind() != &kind()) {
        pending_ |= Change::Kind | Change::Display | Change::Playback;
        mapBuilder_.clear();
    }
    if (pending_.testFlag(Change::Scene)) paths_.update();
    // During playback the keys belong to the game, so deselect the knob.
    if (pending_.testFlag(Change::Playback) && player_.isPlaying()) paths_.choose({});
    if (view().isPlayView) paths_.setMode({});
    updateAnnotator();
    player_.stayWithinRun();
    if (player_.isButtonDown()) autopilot_.setOn(false);
    autopilot_.update(view().frame);
    if (pending_.testAnyFlags(Change::Scene | Change::Press | Change::Ghosts | Change::PlayView)) {
        dropUnsuitedGhosts();
        pending_ |= Change::Lanes;
        lanes_ = lanesOf(player_.playedScene(), view().ghosts);
        loader_.setLanes(lanesToDraw(player_.playedScene(), view()));
        overviewBuilder_.setLanes(lanes_);
    }
    loader_.request(view().frame);
    keepContactInView();
    if (pending_.testFlag(Change::Scene)) remark();
    if (pending_.testFlag(Change::Moment)) overviewBuilder_.followPlayer();
    overviewBuilder_.update();
    lossBuilder_.update(document_.scene(), std::llround(overviewBuilder_.extent().to),
                        logWatcher_.findings());
}

/// A change from the start makes another run, in which the ball may be in the air at this frame.
void Session::noteContactToKeep() {
    if (loader_.isBusy() || player_.isPlaying()) return;
    const Playhead& shown = player_.moment()->playhead;
    const Values& before = shown.scene().start();
    const auto isReshaped = [&](ParamId id) {
        return kind().shapesContact(scene().schema()[id].key) &&
               before.at(id) != scene().start().at(id);
    };
    if (!shown.model().isAirborne() && std::ranges::any_of(scene().schema().ids(), isReshaped))
        contactFrame_ = shown.frame();
}

void Session::keepContactInView() {
    if (loader_.isBusy() || std::exchange(contactFrame_, std::nullopt) != view().frame) return;
    const Moment& moment = *player_.moment();
    // Do not seek across an edit, where the sliders would show other values.
    if (!moment.nearestContact || moment.nearestContact->values() != moment.playhead.values())
        return;
    player_.seek(moment.nearestContact->frame(), view().phase);
    loader_.request(view().frame);
}

void Session::remark() {
    if (std::exchange(remarked_, scene().start()) == scene().start()) return;
    QStringList remarks;
    for (const Remark& each : remarksOn(document_.scene()))
        remarks.append(shown(each.text.in(units())));
    const QString news = remarks.empty() ? QString() : tr("Note: %1.").arg(remarks.join("; "));
    const QString former = std::exchange(remark_, news);
    if (news != former && (!news.isEmpty() || messages_.text() == former)) messages_.say(news);
}

void Session::updateAnnotator() {
    if (pending_.testFlag(Change::Scene)) annotator_.update();
    const bool isAnother = pending_.testAnyFlags(Change::Kind | Change::Opened);
    const bool plays = pending_.testFlag(Change::Playback) && player_.isPlaying();
    if (isAnother || plays || paths_.mode() != PathMode()) {
        annotator_.setAdding({});
        annotator_.choose({});
    }
}

void Session::dropUnsuitedGhosts() {
    std::vector<Ghost> ghosts = view().ghosts;
    const auto dropped = std::erase_if(ghosts, [this](const Ghost& ghost) {
        const std::optional<Text> objection = ghost.objection(*player_.playedScene());
        if (objection) messages_.refuse(tr("A ghost is left out. %1").arg(shown(*objection)));
        return objection.has_value();
    });
    if (dropped > 0) changeView([&](ViewState& view) { view.ghosts = ghosts; });
}

void Session::takeScene(Changes changes, const Document::Context& context) {
    together([&] {
        if (changes == Change::Scene && !context.frame) noteContactToKeep();
        pending_ |= changes;
        // Any scene change clears an error message. Opening another scene clears any message.
        const bool isAnother = changes.testFlags(Change::Scene | Change::Origin);
        if (isAnother || (changes.testFlag(Change::Scene) && messages_.isRefusal()))
            messages_.clear();
        if (context.view) views_.borrow([&](ViewState& view) { view = *context.view; });
        if (context.ghosts) changeView([&](ViewState& view) { view.ghosts = *context.ghosts; });
        if (context.frame) player_.startAt(*context.frame);
    });
}

void Session::watch(Changes kinds, QObject* owner, const std::function<void()>& show) {
    show();
    connect(this, &Session::changed, owner, [kinds, show](Changes changes) {
        if (changes.testAnyFlags(kinds)) show();
    });
}

Shot Session::shot(const Theme& theme) const {
    const std::vector<SharedMoment>& moments = loader_.moments();
    Shot shot{.moment = moments.front(),
              .view = view(),
              .instant = player_.instant(),
              .theme = theme,
              .isPressed = player_.isButtonDown(),
              .isPaused = !player_.isPlaying()};
    for (std::size_t lane = 1; lane < moments.size(); ++lane)
        shot.ghosts.push_back({moments[lane], labelOf(view().ghosts[lane - 1], scene())});
    shot.diagnosis = drawMarkedFrames(*shot.moment, lossBuilder_.markedFrames());
    const std::vector<Event>& faults = overviewBuilder_.overview().faults;
    if (lossBuilder_.isWanted() && !player_.isPlaying() &&
        std::ranges::binary_search(faults, shot.moment->playhead.frame(), {}, &Event::frame))
        shot.diagnosis.append(drawRealSteps(*shot.moment));
    return shot;
}

ViewedScene Session::viewed() const {
    ViewedScene viewed(document_.scene());
    viewed.view = view();
    viewed.view.phase = player_.instant().phase;
    return viewed;
}

ViewedScene Session::viewed(const SceneKind& kind) const {
    if (kind.key == this->kind().key) return viewed();
    ViewedScene left(document_.draftOf(kind).scene);
    left.view = views_.all().at(kind.key);
    return left;
}

QString Session::wordsFor(const Text& problem) const {
    return shownWithLabels(problem.in(units()), scene().schema());
}

std::optional<std::size_t> Session::laneOf(const Ghost& ghost) const {
    const std::vector<Ghost>& ghosts = view().ghosts;
    const auto found =
        std::ranges::find_if(ghosts, [&](const Ghost& other) { return other.isSameRun(ghost); });
    if (found == ghosts.end()) return std::nullopt;
    return found - ghosts.begin() + 1;
}

QString Session::nameOf(const Ghost& ghost) const {
    return shown(labelOf(ghost, scene()).in(units()));
}

void Session::toggleGhost(const Ghost& ghost) {
    std::vector<Ghost> ghosts = view().ghosts;
    if (std::erase_if(ghosts, [&](const Ghost& other) { return other.isSameRun(ghost); }) == 0)
        ghosts.push_back(ghost);
    setGhosts(std::move(ghosts));
}

void Session::nameLane(std::size_t lane, const std::string& name) {
    if (lane == 0) return changeView([&](ViewState& view) { view.name = name; });
    std::vector<Ghost> ghosts = view().ghosts;
    if (std::exchange(ghosts.at(lane - 1).name, name) != name) setGhosts(std::move(ghosts));
}

void Session::setGhosts(std::vector<Ghost> ghosts) {
    document_.change(
        tr("Change the Ghosts"), [](Scene& /*scene*/) {}, std::move(ghosts));
}

void Session::pinRun() {
    toggleGhost({.pinned = std::make_shared<const Scene>(scene().withoutAnnotations())});
}

bool Session::hasTruePath() const {
    return std::ranges::any_of(kind().models, &ModelSpec::isTruePath);
}

void Session::startTruePath() {
    const std::optional<Ghost> ghost = truePathFrom(player_.moment()->playhead);
    if (!ghost || laneOf(*ghost)) return;
    messages_.say(tr("The true path sets off here. Play on, or step, to compare."));
    toggleGhost(*ghost);
}

void Session::togglePin(const std::string& key) {
    std::vector<std::string> pinned = view().pinnedSliders;
    if (std::erase(pinned, key) == 0) pinned.push_back(key);
    if (pinned.size() > ViewState::kMostPinnedSliders) pinned.erase(pinned.begin());
    changeView([&](ViewState& view) { view.pinnedSliders = pinned; });
}

Timing Session::changesApply() const {
    const auto chosen = changesApply_.find(kind().key);
    return chosen != changesApply_.end() ? chosen->second : kind().changesApply;
}

void Session::setChangesApply(Timing timing) {
    changesApply_[kind().key] = timing;
    announcer()(Change::Display);
}

void Session::assign(Scene& scene, const Address& address, double value) const {
    const auto restate = scene.schema()[address.param].restateOthers;
    if (restate != nullptr && scene.start().number(address) != value) {
        Values values = scene.start();
        values.set(address, value);
        restate(values);
        scene.setStart(std::move(values));
    } else if (changesApply() == Timing::FromStart) {
        scene.changeFromStart(address, value, player_.frame());
    } else {
        scene.changeInContact(address, value, player_.frame());
    }
}

bool Session::setValue(const Address& address, double value, Gesture gesture) {
    const QString title = tr("Change %1").arg(shown(scene().schema().labelOf(address)));
    logWatcher_.noteSetByUser(address.param);
    return document_.change(
        title, [&](Scene& scene) { assign(scene, address, value); }, gesture);
}

double Session::openedValue(const Address& address) const {
    const Values& opened = document_.draft().origin.saved->start();
    return opened.has(address) ? opened.number(address)
                               : scene().schema().defaultOf(address, scene().start());
}

void Session::useTool(const Tool& tool) {
    const SharedModelSpec before = scene().model();
    std::optional<Text> objection;
    const bool isDone = document_.change(shown(tool.label), [&](Scene& scene) {
        Values changed = values();
        tool.apply(changed, player_.moment()->playhead.explainer()->framing(1).bounds);
        scene.adopt(changed, player_.frame());
        objection = scene.obstacleTo(*before);
        if (const std::optional<std::size_t> able = ableModelOf(scene); able && objection)
            scene.change(kind().model(), static_cast<double>(*able));
    });
    if (isDone && !tool.menu.empty()) player_.playFromStart();
    if (isDone && objection)
        messages_.say(
            tr("The model is now %1 instead of %2: %3")
                .arg(shown(scene().model()->label), shown(before->label), shown(*objection)));
}

void Session::togglePathMode(PathMode mode) {
    together([&] {
        const SharedModelSpec before = scene().model();
        if (const Tool* converter = paths_.converter(); converter != nullptr && !mode.zone)
            useTool(*converter);
        const QString news = messages_.text();
        paths_.update();
        player_.setPlaying(false);
        changeView([](ViewState& view) { view.isPlayView = false; });
        paths_.setMode(mode == paths_.mode() ? PathMode() : mode);
        // News of a change of model outranks the mode's hint, which the panel shows too.
        if (scene().model() != before) messages_.say(news);
    });
}

void Session::toggleAdding(AnnotationKind kind) {
    together([&] {
        player_.setPlaying(false);
        paths_.setMode({});
        annotator_.setAdding(annotator_.adding() == kind ? std::nullopt : std::optional(kind));
    });
}

void Session::restart() {
    if (autopilot_.isOn()) {
        replay();
        return;
    }
    Scene fresh = scene().flattenedAt(player_.frame());
    fresh.setHolds({});
    fresh.setPlacements({});
    document_.replace(tr("Restart"), std::move(fresh), player_.frame());
}

void Session::replay() {
    document_.replace(tr("Replay"), scene().flattenedAt(player_.frame()), player_.frame());
}

void Session::show(const Draft& draft, const QString& name, FrameIndex frame) {
    // The pilot would play over the holds of the scene that is opened.
    autopilot_.setOn(false);
    document_.open(tr("Open %1").arg(name), draft, player_.frame(), frame);
    paths_.setMode({});
    player_.setLoop({});
    player_.setPausesOn({});
    overviewBuilder_.setSpan({});
    pending_ |= Change::Opened;
}

void Session::open(const Draft& draft, const QString& name) {
    together([&] {
        scriptWatcher_.stop();
        logWatcher_.stop();
        levelWatcher_.stop();
        show(draft, name, 0);
        views_.giveBack();
        changeView([](ViewState& view) {
            view.camera = {};
            view.ghosts.clear();
            view.name.clear();
            view.isPlayView = false;
        });
        player_.setSpeed(1);
    });
}

void Session::showSaved(const ViewState& saved) {
    together([&] {
        player_.setPlaying(false);
        views_.borrow([&](ViewState& view) { view = saved; });
        if (saved.camera.fixed) messages_.say(tr("Press F to follow again."));
    });
}

void Session::openPreset(const Preset& preset) {
    const SharedScene scene = preset.viewed().scene;
    open({scene, {.saved = scene, .title = preset.title}}, shown(preset.title));
    present(preset);
}

void Session::present(const Preset& preset) {
    const ViewState suited = preset.viewed().view;
    together([&] {
        views_.borrow([&](ViewState& view) {
            view.overlays = suited.overlays;
            view.overlaysAreTimely = suited.overlaysAreTimely;
            view.ghosts = suited.ghosts;
            view.name.clear();
            for (std::size_t lane = 0; lane < preset.runNames.size(); ++lane)
                (lane == 0 ? view.name : view.ghosts.at(lane - 1).name) =
                    shown(preset.runNames[lane]).toStdString();
            view.speed = suited.speed;
            view.isPlayView = suited.isPlayView;
            if (suited.units == UnitSystem::Si) view.units = suited.units;
        });
        if (const std::optional<PresetPause>& pause = preset.pause) {
            player_.setPausesOn({kind().events[indexOfName(pause->event, keysOf(kind().events))]});
            overviewBuilder_.setSpan(Interval{0, pause->framesInView});
        }
        player_.playFromStart();
        messages_.say(shown(preset.about));
    });
    emit presented(preset);
}

void Session::switchTo(const SceneKind& kind) {
    if (kind.key == this->kind().key) return;
    together([&] {
        show(Draft(document_.draftOf(kind)), shown(kind.title), views_.all().at(kind.key).frame);
        changeView([](ViewState& view) { view.camera = {}; });
    });
}

}  // namespace hillhop
