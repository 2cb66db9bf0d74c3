#pragma once

#include <optional>
#include <string_view>

#include "core/timeline/ghost.hpp"

namespace hillhop {

struct Viewport {
    static constexpr Interval kWidths{0.01, 1e7};

    Vec2 centre{};
    double width = 0;

    bool operator==(const Viewport&) const = default;
};

/// A scene with the moment of it to show, and how: all that a picture is made from.
struct Staging {
    explicit Staging(SharedScene shown)
        : scene(std::move(shown)), overlays(scene->kind().defaultOverlays()) {}

    SharedScene scene;
    FrameIndex frame = 0;
    std::optional<std::size_t> phase;
    OverlaySet overlays;
    std::optional<Viewport> viewport;  ///< none to follow the model
    std::vector<Ghost> ghosts;
    bool withInset = true;
    bool withLegend = true;
    bool isFromPicture = false;
};

/// The phase with this key that belongs to the round which the whole frame shows, or else the
/// closest one before it. Throws an InputError that lists the frame's phases if there is none.
std::size_t phaseNamed(const Model& model, std::string_view key);

/// From keys with commas between, "all" or "none". Throws an InputError for an unknown key.
OverlaySet overlaysNamed(const SceneKind& kind, std::string_view list);

}  // namespace hillhop
