#pragma once

#include <cmath>
#include <string>

#include "core/base/vec.hpp"
#include "core/io/json.hpp"
#include "core/sim/model/frame.hpp"

namespace hillhop {

// What the parts of a scene file have in common.

inline FrameIndex readFrame(const Json& json) {
    const double frame = json.is_number() ? json.get<double>() : -1;
    if (frame < 0 || frame > kLastFrame || frame != std::floor(frame)) {
        refuseValue(json, Text::tr("a whole number of frames, 0 to 1e15"));
    }
    return static_cast<FrameIndex>(frame);
}

/// The numbers under two keys of `object`, each within ±`most`.
inline Vec2 readVector(const Json& object, const std::string& x, const std::string& y,
                       double most) {
    const Param allowed{.valid = {-most, most}};
    return {readNumber(object, x, allowed), readNumber(object, y, allowed)};
}

}  // namespace hillhop
