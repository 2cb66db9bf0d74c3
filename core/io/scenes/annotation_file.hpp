#pragma once

#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "core/io/json_layout.hpp"
#include "core/sim/timeline/annotations.hpp"

namespace hillhop {

// A scene's "notes" and "measurements". The readers throw an InputError that names the item and its
// key.

std::vector<Note> readNotes(const nlohmann::json& list);
std::vector<Measurement> readMeasurements(const nlohmann::json& list);

/// The JSON members "notes" and "measurements". An empty list is left out.
Lines annotationMembers(const Annotations& annotations);

}  // namespace hillhop
