#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/base/words.hpp"
#include "core/params/units.hpp"
#include "core/sim/model/scene_kind.hpp"
#include "core/sim/timeline/ghost.hpp"

namespace hillhop {

/// What the plots show.
struct PlotChoice {
    static constexpr std::string_view kDistanceKey = "distance";

    /// Indices into the scene's columns. The index after the last column means the distance to the
    /// ghosts.
    std::vector<std::size_t> columns;
    bool againstX = false;

    static PlotChoice usualFor(const SceneKind& kind) {
        PlotChoice choice;
        for (const std::string_view key : kind.plotted) choice.columns.push_back(kind.column(key));
        return choice;
    }

    bool operator==(const PlotChoice&) const = default;
};

/// A part of the scene to look at, in its own pixels.
struct Viewport {
    static constexpr Interval kWidths{0.01, 1e7};

    Vec2 centre{};
    double width = 0;

    bool operator==(const Viewport&) const = default;
};

/// Follows the model's framing at the user's zoom, or stays where the user has panned to.
struct Camera {
    static constexpr Interval kZooms{1e-9, 1e9};

    std::optional<Viewport> fixed{};
    double zoom = 1;
    Vec2 offset{};  ///< from where it would look by itself, in screen pixels

    bool operator==(const Camera&) const = default;
};

/// Which moment of a scene is on view, and how. The window, `render` and a saved picture share it.
struct ViewState {
    static constexpr Interval kSpeeds{1.0 / 16, 16};
    static constexpr std::size_t kMostPinnedSliders = 3;

    FrameIndex frame = 0;
    std::optional<std::size_t> phase{};  ///< none for the whole frame
    Camera camera{};
    OverlaySet overlays{};
    /// Whether each overlay is drawn only when it matters, and not wherever it applies.
    bool overlaysAreTimely = true;
    std::vector<Ghost> ghosts{};
    PlotChoice plots{};
    double speed = 1;  ///< of playback
    bool withInset = true;
    bool withLegend = true;
    bool withPlots = false;
    /// The game's camera, scenery and score in place of the construction, except in a phase.
    bool isPlayView = false;
    /// The sliders that a presentation shows, by the key of their first value.
    std::vector<std::string> pinnedSliders{};
    UnitSystem units = UnitSystem::Pixels;
    std::string name{};  ///< of the main run, in place of the usual label

    /// The units in which the numbers of `scene` are shown.
    [[nodiscard]] Units unitsOf(const Scene& scene) const {
        return Units::of(scene.start(), units);
    }

    static ViewState usualFor(const SceneKind& kind) {
        return {.overlays = kind.defaultOverlays(), .plots = PlotChoice::usualFor(kind)};
    }

    bool operator==(const ViewState&) const = default;
};

/// A scene with its view: all that a picture is made from.
struct ViewedScene {
    explicit ViewedScene(SharedScene shown)
        : scene(std::move(shown)), view(ViewState::usualFor(scene->kind())) {}

    SharedScene scene;
    ViewState view;
    bool isFromPicture = false;
    bool hasSavedView = false;  ///< if not, `view` is the usual one
    GivenParams given{};
};

/// The main run and its ghosts, ready to be drawn in `view`.
Lanes lanesToDraw(const SharedScene& scene, const ViewState& view);

/// The phase with this key that belongs to the round which the whole frame shows, or else the
/// closest one before it. Throws an InputError that lists the frame's phases if there is none.
std::size_t phaseNamed(const Playhead& playhead, std::string_view key);

/// Parses comma-separated keys, "all" or "none". Throws an InputError for an unknown key.
OverlaySet overlaysNamed(const SceneKind& kind, std::string_view list);

}  // namespace hillhop
