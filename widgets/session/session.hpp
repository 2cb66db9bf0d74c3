#pragma once

#include <QObject>
#include <map>

#include "core/io/scenes/presets.hpp"
#include "widgets/render/shot.hpp"
#include "widgets/session/annotator.hpp"
#include "widgets/session/autopilot.hpp"
#include "widgets/session/level_watcher.hpp"
#include "widgets/session/log_watcher.hpp"
#include "widgets/session/loss_builder.hpp"
#include "widgets/session/map_builder.hpp"
#include "widgets/session/overview_builder.hpp"
#include "widgets/session/path_editor.hpp"
#include "widgets/session/script_watcher.hpp"

namespace hillhop {

/// All that a window shows and changes. Widgets share this, and know nothing of each other.
///
/// Each fact has one owner among its parts, which tells the session when that changes. The session
/// brings all that is derived up to date, and only then tells the widgets, in one signal. So a slot
/// finds everything consistent, whichever slots came before it.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Scene scene);

    [[nodiscard]] Messages& messages() { return messages_; }
    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Player& player() { return player_; }
    [[nodiscard]] const FrameLoader& loader() const { return loader_; }
    [[nodiscard]] OverviewBuilder& overviewBuilder() { return overviewBuilder_; }
    [[nodiscard]] MapBuilder& mapBuilder() { return mapBuilder_; }
    [[nodiscard]] Autopilot& autopilot() { return autopilot_; }
    [[nodiscard]] PathEditor& paths() { return paths_; }
    [[nodiscard]] Annotator& annotator() { return annotator_; }
    [[nodiscard]] ScriptWatcher& scriptWatcher() { return scriptWatcher_; }
    [[nodiscard]] LogWatcher& logWatcher() { return logWatcher_; }
    [[nodiscard]] LevelWatcher& levelWatcher() { return levelWatcher_; }
    [[nodiscard]] LossBuilder& lossBuilder() { return lossBuilder_; }

    /// Calls `show` now, and after each change of one of these kinds, for as long as `owner` lives.
    void watch(Changes kinds, QObject* owner, const std::function<void()>& show);

    [[nodiscard]] const Scene& scene() const { return *document_.scene(); }
    [[nodiscard]] const SceneKind& kind() const { return scene().kind(); }
    /// The values at the viewed frame.
    [[nodiscard]] Values values() const { return scene().valuesAt(view().frame); }
    /// The display units, which depend on both the scene and the view state.
    [[nodiscard]] Units units() const { return view().unitsOf(scene()); }
    [[nodiscard]] const Lanes& lanes() const { return lanes_; }
    [[nodiscard]] std::vector<Text> laneLabels() const {
        return labelsOf(scene(), view().ghosts, view().name);
    }
    [[nodiscard]] Shot shot(const Theme& theme) const;
    /// The open scene in the present view, as a file saves it.
    [[nodiscard]] ViewedScene viewed() const;
    /// Like `viewed()`, for the scene of this kind, whether or not it is open.
    [[nodiscard]] ViewedScene viewed(const SceneKind& kind) const;
    /// A problem in the user's language and units, with labels in the place of keys.
    [[nodiscard]] QString wordsFor(const Text& problem) const;

    [[nodiscard]] const ViewState& view() const { return views_.state(); }
    /// The user's own view state, even while a file's or a preset's view replaces it.
    [[nodiscard]] const ViewState& ownView() const { return views_.own(); }
    void changeView(const std::function<void(ViewState&)>& mutate) { views_.change(mutate); }
    /// Pins the slider with this key for a presentation, or unpins it.
    void togglePin(const std::string& key);

    /// The ghost's lane index, or nothing if the ghost is not shown.
    [[nodiscard]] std::optional<std::size_t> laneOf(const Ghost& ghost) const;
    [[nodiscard]] QString nameOf(const Ghost& ghost) const;
    /// Shows the ghost if it is not shown, and otherwise takes it away.
    void toggleGhost(const Ghost& ghost);
    /// Lane 0 is the main run. With an empty name it has its usual label.
    void nameLane(std::size_t lane, const std::string& name);
    void setGhosts(std::vector<Ghost> ghosts);
    /// Toggles a ghost of the run as it is now.
    void pinRun();
    [[nodiscard]] bool hasTruePath() const;
    /// Adds a ghost of the true path, from the body's place and velocity in the frame on view.
    void startTruePath();

    /// Whether changes apply from the viewed frame or from the start.
    [[nodiscard]] Timing changesApply() const;
    void setChangesApply(Timing timing);
    /// Sets a value in `scene`, from the viewed frame or from the start, as `changesApply` says.
    void assign(Scene& scene, const Address& address, double value) const;
    bool setValue(const Address& address, double value, Gesture gesture = Gesture::None);
    /// The value as the scene was opened or last saved, which is what a reset goes back to.
    [[nodiscard]] double openedValue(const Address& address) const;
    /// Applies the tool. If the model cannot run on the result, switches to a model that can.
    void useTool(const Tool& tool);
    /// Switches a mode of path editing on or off. Other ground is first turned into paths.
    void togglePathMode(PathMode mode);
    /// Switches the adding of this kind of annotation on or off.
    void toggleAdding(AnnotationKind kind);

    /// The values of the viewed frame become the start values, and all that was recorded goes.
    void restart();
    /// Like `restart`, but the holds and the placements stay.
    void replay();

    void open(const Draft& draft, const QString& name);
    /// Pauses, and restores the view state that was saved in a file or a picture.
    void showSaved(const ViewState& saved);
    void openPreset(const Preset& preset);
    /// Plays the open scene in the view that suits this preset. A lesson waits at its first note.
    void present(const Preset& preset);
    /// Goes to the scene of this kind as it was left, or to its defaults.
    void switchTo(const SceneKind& kind);

signals:
    void changed(hillhop::Changes changes);

    /// A preset has begun to play.
    void presented(const hillhop::Preset& preset);

private:
    using Timings = std::map<std::string_view, Timing>;  ///< by the kind's key

    [[nodiscard]] Announce announcer();
    [[nodiscard]] OnFailure failureReporter();
    /// Runs `action`, and batches its changes into one `changed` signal at the end.
    void together(const std::function<void()>& action);
    void updateDerived();
    void updateAnnotator();
    void dropUnsuitedGhosts();
    void takeScene(Changes changes, const Document::Context& context);
    void noteContactToKeep();
    /// Goes to the nearest contact, if a change of the ground has taken away the one on view.
    void keepContactInView();
    /// Shows the remarks on the scene in the status bar, if they have changed.
    void remark();
    void show(const Draft& draft, const QString& name, FrameIndex frame);

    Changes pending_;
    bool isChanging_ = false;
    /// The contact frame on view before the loading change.
    std::optional<FrameIndex> contactFrame_;
    Values remarked_;
    QString remark_;

    Messages messages_;
    Document document_;
    ViewStore views_;
    FrameLoader loader_;
    Player player_;
    Lanes lanes_;
    OverviewBuilder overviewBuilder_;
    MapBuilder mapBuilder_;
    Autopilot autopilot_;
    PathEditor paths_;
    Annotator annotator_;
    ScriptWatcher scriptWatcher_;
    LogWatcher logWatcher_;
    LevelWatcher levelWatcher_;
    LossBuilder lossBuilder_;
    Timings changesApply_;
};

}  // namespace hillhop
