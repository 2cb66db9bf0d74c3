#pragma once

#include <span>

#include "core/sim/timeline/moment.hpp"

namespace hillhop {

/// The parts of the path that are in these frames: of all of a log, or of a model's trail and path
/// ahead.
Picture drawMarkedFrames(const Moment& moment, std::span<const FrameRange> frames);

/// The steps that the ball takes from the frame before this one, beside those of a real ball that
/// sets off with it.
Picture drawRealSteps(const Moment& moment);

}  // namespace hillhop
