#pragma once

#include "core/io/json.hpp"
#include "core/params/schema.hpp"
#include "core/params/units.hpp"
#include "core/sim/model/log_rows.hpp"

// A scene's log, as it stands under the key `log` in a file or after `--set`.
namespace hillhop {

/// Describes `log.rows`, its one parameter.
const Schema& logSchema();

bool isLogKey(std::string_view key);
/// `log` with the part at `key` read from `json`. Throws an InputError that names the key.
Log withLogValue(Log log, const std::string& key, const Json& json, const Units& units);

}  // namespace hillhop
