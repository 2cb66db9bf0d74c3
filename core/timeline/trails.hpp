#pragma once

#include "core/timeline/moment.hpp"

namespace hillhop {

/// The fading trail and the path ahead, as far as `overlays` shows them.
Picture drawTrails(const Moment& moment, double blend, const OverlaySet& overlays);

/// A ghost's trail and body.
Picture drawGhost(const Moment& moment, double blend);

}  // namespace hillhop
