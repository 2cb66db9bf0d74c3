#pragma once

#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "core/params/schema.hpp"
#include "core/params/units.hpp"

namespace hillhop {

/// A new value for one number, or for a whole list.
struct Assignment {
    Address address;
    Value value;
};

/// The assignments that set `key` to `json`. The key may name a parameter, a group of them
/// ("ball"), or a row or a cell of a list ("terrain.waves.0.phase"). A number with a unit, as in
/// "20cm", is converted by `units`. Throws an InputError that names the key.
std::vector<Assignment> readAssignments(const Schema& schema, const std::string& key,
                                        const nlohmann::json& json, const Units& units);

/// Throws an InputError for a cell beyond the end of its list.
void assign(const Schema& schema, const Assignment& assignment, Values& values);

}  // namespace hillhop
