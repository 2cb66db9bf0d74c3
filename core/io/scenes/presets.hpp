#pragma once

#include <span>
#include <string_view>

#include "core/sim/timeline/view_state.hpp"

namespace hillhop {

struct PresetMap {
    std::array<std::pair<std::string_view, Interval>, 2> axes;  ///< across, then up
    std::string_view field;
};

/// Playback stops at this kind of event, with the timeline zoomed in on it.
struct PresetPause {
    std::string_view event;
    double framesInView = 0;
};

/// A titled group of presets with a common purpose.
struct PresetGroup {
    Text title;
    /// Each preset's key, with the frame that its picture shows.
    std::vector<std::pair<std::string_view, FrameIndex>> members;
};

/// A built-in scene. Its file is resources/presets/KEY.json.
struct Preset {
    std::string_view key;
    Text title;
    Text about;
    double speed = 1;                            ///< playback speed in the window
    std::optional<std::string_view> overlays{};  ///< if not the usual ones
    /// A key and a value, for a pinned ghost that differs in just that.
    std::optional<std::pair<std::string_view, double>> contrast{};
    std::optional<PresetMap> map{};
    std::optional<PresetPause> pause{};
    bool isPlayView = false;
    std::optional<std::string_view> ghostModel{};  ///< the key of a model, for a ghost
    std::vector<Text> runNames{};  ///< those of its file, for the window to translate

    [[nodiscard]] Scene scene() const;
    [[nodiscard]] ViewedScene viewed() const;
};

/// All presets. The window opens with the first.
std::span<const Preset> presets();
/// The gallery: one preset of each sort.
std::span<const PresetGroup> presetGroups();
const Preset* findPreset(std::string_view key);

}  // namespace hillhop
