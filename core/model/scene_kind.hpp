#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/model/model.hpp"
#include "core/params/schema.hpp"
#include "core/text/words.hpp"

namespace hillhop {

/// A button among the parameters that sets several of them at once, from the start.
struct Tool {
    std::string_view beside;  ///< the key of the parameter that it follows
    Text label;
    bool (*offered)(const Values&) = nullptr;
    void (*apply)(Values&, const Rect& view) = nullptr;
};

/// The ground as a table of points, for a kind of scene that has one.
struct GroundTable {
    /// Its own points if it has some, and otherwise samples over `range`.
    Rows (*points)(const Values&, Interval range) = nullptr;
    void (*usePoints)(Values&, Rows points) = nullptr;
};

/// All that the shared parts know about hills or jump.
struct SceneKind {
    std::string_view key;
    Text title;
    Text buttonHint;  ///< what holding the button does

    Schema schema;
    std::vector<Column> columns;  ///< of `run`, after `frame`
    std::vector<Column> summary;
    std::vector<EventType> events;
    std::vector<Overlay> overlays;
    std::vector<Tool> tools{};
    std::optional<GroundTable> ground{};
    std::vector<std::string_view> plotted;  ///< the columns that are plotted at first
    std::optional<std::string_view>
        wrapKey{};                           ///< of the parameter that is 0 while runs are compared
    Timing changesApply = Timing::Editable;  ///< in the window, unless the user says otherwise

    /// Starts the chosen model at frame 0.
    std::unique_ptr<Model> (*start)(const Values&) = nullptr;
    /// Throws an InputError for values that are each allowed but do not fit together.
    /// With Timing::Editable it may skip what no edit can change.
    void (*check)(const Values&, Timing) = nullptr;
    /// For each parameter, whether the chosen model reads it.
    std::vector<bool> (*usage)(const Values&) = nullptr;
    /// The overlays that the chosen model draws.
    OverlaySet (*offeredOverlays)(const Values&) = nullptr;
    /// Folds the next frame of a run into its summary.
    void (*tally)(Cells& summary, const Frame&) = nullptr;

    [[nodiscard]] Address model() const { return schema.address("model"); }
    [[nodiscard]] const std::vector<Option>& models() const {
        return schema.describe(model()).options;
    }
    /// The place of a column of `run`. Throws an InputError for an unknown key.
    [[nodiscard]] std::size_t column(std::string_view name) const {
        return indexOfName(name, keysOf(columns));
    }
    [[nodiscard]] Address frameMillis() const { return schema.address("frame_ms"); }

    [[nodiscard]] OverlaySet defaultOverlays() const {
        OverlaySet shown;
        for (std::size_t i = 0; i < overlays.size(); ++i) shown[i] = overlays[i].shownAtFirst;
        return shown;
    }
};

}  // namespace hillhop
