#pragma once

#include "core/io/json.hpp"
#include "core/io/json_layout.hpp"
#include "core/params/paths.hpp"

// Paths and zones, to and from JSON. The readers throw an InputError that names the item.
namespace hillhop {

Paths readPaths(const Param& param, const Json& json);
Zones readZones(const Param& param, const Json& json);

Lines itemsOf(const Paths& paths);
Lines itemsOf(const Zones& zones, const Param& param);

}  // namespace hillhop
