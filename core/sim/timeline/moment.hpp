#pragma once

#include <memory>
#include <vector>

#include "core/sim/timeline/run.hpp"

namespace hillhop {

inline constexpr FrameIndex kFramesAhead = 45;

/// One frame of a run, with the path that leads to it and on from it.
struct Moment {
    Playhead playhead;
    std::vector<Pose> trail;  ///< ends with this frame
    std::vector<Pose> ahead;  ///< begins with this frame
    /// How many poses at the start of the trail, and at the end of the path ahead, are of frames
    /// whose ground differs from this frame's, because of an edit.
    std::size_t trailOnOtherGround = 0;
    std::size_t aheadOnOtherGround = 0;
    std::optional<Playhead> nearestContact{};  ///< in time, if the body is airborne

    /// What the magnifier shows in place of a frame with no contact: the nearest that has one.
    [[nodiscard]] std::optional<Inset> nearestMagnifier(DrawRequest request) const;
};

using SharedMoment = std::shared_ptr<const Moment>;

/// The moment at `frame`, or null if `proceed` gives up. The run keeps what was replayed.
SharedMoment capture(Run& run, FrameIndex frame, const Proceed& proceed = {});

/// Like `capture`, without the path ahead or the nearest contact, which a ghost does not show.
SharedMoment captureGhost(Run& run, FrameIndex frame, const Proceed& proceed = {});

/// The fading trail and the path ahead, as far as `overlays` shows them.
Picture drawTrails(const Moment& moment, double blend, const OverlaySet& overlays);

/// The lines of a ghost's ground that the main run's ground lacks.
Picture drawGhostGround(const Moment& ghost, const Moment& main, const Rect& visible, double pixel);

/// A ghost's trail and body.
Picture drawGhost(const Moment& moment, double blend);

}  // namespace hillhop
