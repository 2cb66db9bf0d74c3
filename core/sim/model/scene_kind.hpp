#pragma once

#include <optional>

#include "core/params/schema.hpp"
#include "core/sim/model/explainer.hpp"
#include "core/sim/model/game_rules.hpp"
#include "core/sim/model/model_spec.hpp"

namespace hillhop {

/// A button among the parameters that sets several of them at once, from the start.
struct Tool {
    std::string_view beside;  ///< the key of the parameter that it follows
    Text label;
    bool (*offered)(const Values&) = nullptr;
    std::function<void(Values&, const Rect& view)> apply{};
    /// The label of one button that lists several tools. Each of them shows a run from its start.
    Text menu{};
};

/// A warning about something in a scene that is allowed but may be unintended.
struct Remark {
    Text text;
    std::string key{};  ///< of a value that was left alone, if that is what it is about
};

/// The ground as a table of points, with notes on what the table cannot represent.
struct GroundPoints {
    Rows points;
    std::vector<Text> notes{};
};

/// The ground as a table of points or as path data, for a kind of scene that has one.
struct GroundTable {
    /// The ground's own points if it has some, and otherwise samples: of all of its paths, or over
    /// `range`. Throws an InputError if it is not one height for each x.
    GroundPoints (*points)(const Values&, Interval range) = nullptr;
    /// The ground's own paths if it has some, and otherwise paths that follow it over `range`.
    Paths (*paths)(const Values&, Interval range) = nullptr;
    void (*usePoints)(Values&, Rows points) = nullptr;
    void (*usePaths)(Values&, Paths paths) = nullptr;
    /// The bounds of the ground's own points or paths, if it has some.
    std::optional<Rect> (*bounds)(const Values&) = nullptr;
    /// Puts the start just above the left end of the points or paths.
    void (*startAtLeftEnd)(Values&) = nullptr;
    /// A warning if the start is beyond the ends of the points, or the ball misses the paths.
    std::optional<Text> (*noteStrayStart)(const Values&) = nullptr;
    /// An upright goal through `point`, from the ground below it to any above.
    Zone (*finishLineAt)(const Values&, Vec2 point) = nullptr;
};

/// Sums up a run, which it is given frame by frame.
class Tally {
public:
    virtual ~Tally() = default;

    virtual void add(const Model& model, FrameIndex frame) = 0;
    /// One cell for each field of the summary.
    [[nodiscard]] virtual Cells totals() const = 0;
};

/// A kind of scene, hills or jump, as the shared code sees it. It does not change once a scene
/// refers to it.
struct SceneKind {
    std::string_view key;
    Text title;
    Text buttonHint;  ///< what holding the button does
    /// The columns of `run` after `frame`: the scene's own, and then each model's.
    std::vector<Column> columns;
    std::vector<Column> summary;
    std::vector<const EventType*> events;
    OverlaySet hiddenAtFirst{};
    bool takesPlacements = false;
    std::vector<Tool> tools{};
    std::optional<GroundTable> ground{};
    std::vector<std::string_view> plotted;   ///< the columns that are plotted at first
    Timing changesApply = Timing::Editable;  ///< in the window, unless the user says otherwise

    /// Declares the parameters that do not depend on the model.
    void (*describe)(Binder&) = nullptr;
    SharedSetup (*prepare)(Values) = nullptr;
    /// Throws an InputError for values that are each allowed but do not fit together.
    /// With Timing::Editable it may skip what no edit can change.
    void (*check)(const Values&, Timing) = nullptr;
    /// Whether the parameter with this key moves the ground, or the body's outline.
    bool (*shapesContact)(std::string_view key) = [](std::string_view /*key*/) { return false; };
    /// Remarks about the run that begins with this model.
    std::vector<Remark> (*remarks)(const Model& start, const ModelSpec&) = nullptr;
    std::unique_ptr<Tally> (*startTally)() = nullptr;
    GameRules game{};
    std::unique_ptr<Spectator> (*startSpectator)() = nullptr;  ///< if it has a Play view

    // Filled in by `withModels`.
    std::vector<SharedModelSpec> models{};
    Schema schema{};
    std::vector<const Overlay*> overlays{};
    std::size_t ownColumns = 0;  ///< how many of `columns` every model has

    /// A copy that also has these models, with all that they declare. Throws an InputError if a
    /// key of a model, an event or an overlay is taken.
    [[nodiscard]] SceneKind withModels(std::vector<ModelSpec> added) const;

    /// The address of the parameter that chooses the model.
    [[nodiscard]] Address model() const { return schema.address("model"); }
    [[nodiscard]] Address frameMillis() const { return schema.address("frame_ms"); }
    // These two throw an InputError for an unknown key.
    [[nodiscard]] const SharedModelSpec& modelNamed(std::string_view name) const;
    [[nodiscard]] std::size_t column(std::string_view name) const;

    /// For each parameter, whether it matters to a run of `spec` with these values.
    [[nodiscard]] std::vector<bool> usage(const Values& values, const ModelSpec& spec) const;
    [[nodiscard]] OverlaySet defaultOverlays() const;
};

}  // namespace hillhop
