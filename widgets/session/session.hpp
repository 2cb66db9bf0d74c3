#pragma once

#include <map>

#include "core/io/presets.hpp"
#include "core/timeline/plot_choice.hpp"
#include "widgets/render/shot.hpp"
#include "widgets/session/overview_builder.hpp"

namespace hillhop {

/// All that a window shows and changes. Widgets share this and know nothing of each other.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Scene scene);

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Player& player() { return player_; }
    [[nodiscard]] OverviewBuilder& overviewBuilder() { return overviewBuilder_; }
    [[nodiscard]] const Scene& scene() const { return *document_.scene(); }
    [[nodiscard]] const SceneKind& kind() const { return scene().kind(); }
    /// At the viewed frame.
    [[nodiscard]] Values values() const { return scene().valuesAt(player_.frame()); }
    [[nodiscard]] Shot shot(const Theme& theme) const;

    /// Whether changes apply from the viewed frame or from the start.
    [[nodiscard]] Timing changesApply() const { return choices().changesApply; }
    void setChangesApply(Timing timing);
    /// Puts a value into `scene` from where `changesApply` says.
    void assign(Scene& scene, const Address& address, double value) const;
    bool setValue(const Address& address, double value, Gesture gesture = Gesture::None);
    /// As the scene was opened or last saved, which is what a reset goes back to.
    [[nodiscard]] double openedValue(const Address& address) const;
    void useTool(const Tool& tool);

    [[nodiscard]] OverlaySet overlays() const { return choices().overlays; }
    void setOverlays(const OverlaySet& overlays);
    [[nodiscard]] const PlotChoice& plots() const { return choices().plots; }
    void setPlots(PlotChoice plots);
    [[nodiscard]] bool showsInset() const { return showsInset_; }
    void setShowsInset(bool shown);
    [[nodiscard]] bool showsLegend() const { return showsLegend_; }
    void setShowsLegend(bool shown);

    /// Shows the ghost if it is not shown, and otherwise takes it away.
    void toggleGhost(const Ghost& ghost);
    [[nodiscard]] std::vector<Text> laneLabels() const;

    /// The values of the viewed frame become the start values, and the edits go.
    void restart();
    /// Like `restart`, but the holds stay.
    void replay();
    void open(const Draft& draft, const QString& name);
    /// Shows the open scene at that frame, with those overlays, ghosts and view.
    void stage(const Staging& staging);
    /// The open scene, or the one that was left for another kind.
    [[nodiscard]] const Draft& draftOf(const SceneKind& kind) const {
        return choices_.at(&kind).draft;
    }
    /// Keeps the user's scenes while others are shown, until `bringBack`.
    void setAside();
    /// Does nothing if none are set aside.
    void bringBack();
    /// Like `draftOf`, unless the user's own is set aside.
    [[nodiscard]] const Draft& workOf(const SceneKind& kind) const;
    void openPreset(const Preset& preset);
    /// Plays the open scene with the overlays and at the speed that suit this preset.
    void present(const Preset& preset);
    /// Goes to the scene of this kind as it was left, or to its defaults.
    void switchTo(const SceneKind& kind);

signals:
    /// Another kind of scene is open, with other parameters, columns and overlays.
    void kindChanged();
    /// The kind, the scene or the viewed frame has changed, and with it perhaps the values.
    void valuesChanged();
    void displayChanged();
    /// Another scene was opened.
    void opened();
    void broughtBack();
    void presented(const hillhop::Preset& preset);
    void viewportChosen(const hillhop::Viewport& viewport);
    /// For the status bar.
    void announced(const QString& message);

private:
    /// What the user has chosen for a kind of scene.
    struct Choices {
        Timing changesApply{};
        OverlaySet overlays;
        PlotChoice plots;
        Draft draft;
        FrameIndex frame = 0;
        double speed = 1;
    };

    struct Aside {
        std::map<const SceneKind*, Choices> choices;
        Player::Ghosts ghosts;
        double speed = 1;
        bool playing = false;
    };

    [[nodiscard]] const Choices& choices() const { return choices_.at(&kind()); }
    void followScene();
    void show(const Draft& draft, const QString& name);

    Document document_;
    Player player_;
    OverviewBuilder overviewBuilder_;
    std::map<const SceneKind*, Choices> choices_;
    std::optional<Aside> aside_;
    const SceneKind* shownKind_;
    bool showsInset_ = true;
    bool showsLegend_ = true;
};

}  // namespace hillhop
