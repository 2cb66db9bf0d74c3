#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/sim/timeline/ghost.hpp"

namespace hillhop::test {

/// A scene, a preset or a file, with KEY=VALUE settings as on the command line.
SharedScene sceneOf(const std::string& name, const std::vector<std::string>& settings = {});
SharedScene sceneFrom(std::string_view json);
SharedScene share(Scene scene);

/// KEY=VALUE, with the value exact.
std::string setting(const std::string& key, double value);

/// The default terrain at speeds 2, 4 … 50, held or not, with radius 5, 10 and 25.
std::vector<SharedScene> speedRadiusGrid(const std::string& model);

/// Frames 0 to `last`.
std::vector<Frame> framesOf(const SharedScene& scene, FrameIndex last);
/// Up to frame `last`, of the kind with this key.
std::vector<Event> eventsOf(const SharedScene& scene, FrameIndex last, std::string_view key);
double summaryOf(const SharedScene& scene, FrameIndex last, std::string_view field);

/// The message of the InputError that `action` throws, or nothing if it throws none.
std::string refusalOf(const std::function<void()>& action);

/// A path within the source tree.
std::string sourcePath(const std::string& relative);

using CsvRow = std::map<std::string, std::string>;
std::vector<CsvRow> parseCsv(std::string_view text);
std::vector<CsvRow> readCsv(const std::string& path);
double numberIn(const CsvRow& row, const std::string& column);

/// The cell in the column with this key, which must not be empty.
double cellOf(const Frame& frame, std::string_view column, std::string_view kind = "hills");

/// A ghost of the model with this key.
Ghost ghostOf(std::string_view model, std::string_view kind = "hills");

}  // namespace hillhop::test
