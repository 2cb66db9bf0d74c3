#pragma once

#include <span>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "core/sim/timeline/scene.hpp"

namespace hillhop {

/// What a scene file gives: each key that it names or, if it is a saved one that lists them all,
/// each that is not at its default.
GivenParams givenIn(const nlohmann::json& document, const Scene& scene);

/// What these KEY=VALUE settings give.
GivenParams givenBy(std::span<const std::string> settings, const Schema& schema);

GivenParams paramsThatDiffer(const Values& one, const Values& other);

}  // namespace hillhop
