#pragma once

#include <QObject>
#include <map>

#include "core/io/scenes/presets.hpp"
#include "widgets/render/shot.hpp"
#include "widgets/session/annotator.hpp"
#include "widgets/session/autopilot.hpp"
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

    /// Calls `show` now, and after each change of one of these kinds, for as long as `owner` lives.
    void watch(Changes kinds, QObject* owner, const std::function<void()>& show);

    [[nodiscard]] const Scene& scene() const { return *document_.scene(); }
    [[nodiscard]] const SceneKind& kind() const { return scene().kind(); }
    /// The values at the viewed frame.
    [[nodiscard]] Values values() const { return scene().valuesAt(view().frame); }
    /// They change with the scene, and with the display.
    [[nodiscard]] Units units() const { return view().unitsOf(scene()); }
    [[nodiscard]] const Lanes& lanes() const { return lanes_; }
    [[nodiscard]] std::vector<Text> laneLabels() const { return labelsOf(scene(), view().ghosts); }
    [[nodiscard]] Shot shot(const Theme& theme) const;
    /// The open scene in the present view, as a file saves it.
    [[nodiscard]] ViewedScene viewed() const;
    /// The same, or the scene that was left for another kind.
    [[nodiscard]] ViewedScene viewed(const SceneKind& kind) const;
    /// A problem in the user's language and units, with labels in the place of keys.
    [[nodiscard]] QString wordsFor(const Text& problem) const;

    [[nodiscard]] const ViewState& view() const { return views_.state(); }
    /// The view as the user had it, if the open scene has brought its own.
    [[nodiscard]] const ViewState& ownView() const { return views_.own(); }
    void changeView(const std::function<void(ViewState&)>& mutate) { views_.change(mutate); }
    /// Pins the slider with this key for a presentation, or unpins it.
    void togglePin(const std::string& key);

    /// Nothing, if the ghost is not shown.
    [[nodiscard]] std::optional<std::size_t> laneOf(const Ghost& ghost) const;
    [[nodiscard]] QString nameOf(const Ghost& ghost) const;
    /// Shows the ghost if it is not shown, and otherwise takes it away.
    void toggleGhost(const Ghost& ghost);
    void setGhosts(std::vector<Ghost> ghosts);
    /// Toggles a ghost of the run as it is now.
    void pinRun();
    [[nodiscard]] bool hasTruePath() const;
    /// Adds a ghost of the true path, from the body's place and velocity in the frame on view.
    void startTruePath();

    /// Whether changes apply from the viewed frame or from the start.
    [[nodiscard]] Timing changesApply() const;
    void setChangesApply(Timing timing);
    /// Puts a value into `scene` from where `changesApply` says.
    void assign(Scene& scene, const Address& address, double value) const;
    bool setValue(const Address& address, double value, Gesture gesture = Gesture::None);
    /// The value as the scene was opened or last saved, which is what a reset goes back to.
    [[nodiscard]] double openedValue(const Address& address) const;
    /// If the model cannot run on what the tool makes, one that can takes its place.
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
    /// Pauses on the open scene as a file or a picture left it.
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
    /// Widgets hear of all that `action` changes at once, when it is done.
    void together(const std::function<void()>& action);
    void updateDerived();
    void updateAnnotator();
    void dropUnsuitedGhosts();
    void takeScene(Changes changes, const Document::Context& context);
    void noteContactToKeep();
    /// Goes to the nearest contact, if a change of the ground has taken away the one on view.
    void keepContactInView();
    /// Says what is new of the remarks on the scene.
    void remark();
    void show(const Draft& draft, const QString& name, FrameIndex frame);

    Changes pending_;
    bool isChanging_ = false;
    std::optional<FrameIndex> contactFrame_;  ///< on view until the change that is being loaded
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
    Timings changesApply_;
};

}  // namespace hillhop
