#pragma once

#include <cmath>
#include <string>

#include "core/io/json.hpp"
#include "core/math/vec.hpp"
#include "core/model/frame.hpp"

namespace hillhop {

// What the parts of a scene file have in common.

inline FrameIndex readFrame(const Json& json) {
    const double frame = json.is_number() ? json.get<double>() : -1;
    if (frame < 0 || frame > kLastFrame || frame != std::floor(frame)) {
        refuseValue(json, Text::tr("a whole number of frames, 0 to 1e15"));
    }
    return static_cast<FrameIndex>(frame);
}

inline bool readTruth(const Json& json) {
    if (!json.is_boolean()) refuseValue(json, Text::tr("true or false"));
    return json.get<bool>();
}

/// The numbers under two keys of `object`, each within ±`most`.
inline Vec2 readVector(const Json& object, const std::string& x, const std::string& y,
                       double most) {
    const Param allowed{.valid = {-most, most}};
    return {readNumber(object, x, allowed), readNumber(object, y, allowed)};
}

/// Reads the member into `value`, if the object has it, and names the key in any error.
template <class Value, class Read>
void readIfGiven(const Json& object, const std::string& key, Value& value, const Read& read) {
    if (object.contains(key)) value = within(key, [&] { return read(object[key]); });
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
