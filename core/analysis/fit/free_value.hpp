#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/params/units.hpp"
#include "core/sim/timeline/scene.hpp"

namespace hillhop::fitting {

/// A number of the scene that a fit may change.
struct FreeValue {
    Address address;
    std::optional<Interval> range{};  ///< with none, all that the parameter allows
};

/// Throws an InputError if the scene plays a log, whose path no parameter changes.
void checkFittable(const Scene& scene);

/// Reads LO:HI, whose ends may carry units. Throws an InputError.
Interval parseRange(std::string_view text, const Param& param, const Units& units);

/// Reads KEY or KEY=LO:HI. Throws an InputError.
FreeValue parseFreeValue(const Scene& scene, std::string_view text);

/// Throws an InputError unless `free` is a number that the scene's model reads, with a proper
/// range.
void checkFreeValue(const Scene& scene, const FreeValue& free);

/// The ball's x, y, vx and vy at the start, in that order, or none for a scene with no ball.
std::vector<Address> startAddresses(const Scene& scene);

}  // namespace hillhop::fitting
