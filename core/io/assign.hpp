#pragma once

#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "core/params/schema.hpp"

namespace hillhop {

/// A new value for one number, or for a whole list.
struct Assignment {
    Address address;
    Value value;
};

/// What giving `json` to `key` means. The key may name a parameter, a group of them ("ball"), or a
/// row or a cell of a list ("terrain.waves.0.phase"). Throws an InputError that names the key.
std::vector<Assignment> readAssignments(const Schema& schema, const std::string& key,
                                        const nlohmann::json& json);

/// Throws an InputError for a cell beyond the end of its list.
void assign(const Schema& schema, const Assignment& assignment, Values& values);

}  // namespace hillhop
