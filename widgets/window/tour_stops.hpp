#pragma once

#include <span>

#include "core/model/frame.hpp"

namespace hillhop {

/// A moment of a preset, and what to notice in it.
struct TourStop {
    std::string_view preset;
    FrameIndex frame = 0;
    std::string_view phase;  ///< empty for the whole frame
    Text words;
};

std::span<const TourStop> tourStops();

}  // namespace hillhop
