#pragma once

#include <cmath>
#include <string>

#include "core/io/json.hpp"
#include "core/model/frame.hpp"

namespace hillhop {

// What the lists of a scene file have in common.

inline FrameIndex readFrame(const Json& json) {
    const double frame = json.is_number() ? json.get<double>() : -1;
    if (frame < 0 || frame > kLastFrame || frame != std::floor(frame)) {
        refuseValue(json, Text::tr("a whole number of frames, 0 to 1e15"));
    }
    return static_cast<FrameIndex>(frame);
}

/// Calls `read` for each item, and names the item in its errors.
template <class Read>
void readEach(const std::string& key, const Json& list, const Read& read) {
    if (!list.is_array()) within(key, [&] { refuseValue(list, Text::tr("a list")); });
    forEachItem(list, [&](std::size_t index, const Json& item) {
        within(key + "." + std::to_string(index), [&] { read(item); });
    });
}

/// A user's text as a JSON string.
inline std::string stringOf(const std::string& text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace hillhop
