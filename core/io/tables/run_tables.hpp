#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "core/params/units.hpp"
#include "core/sim/model/frame.hpp"
#include "core/sim/timeline/scene.hpp"

namespace hillhop {

/// Takes output as it is made. It throws an Error if it cannot.
using Sink = std::function<void(std::string_view)>;

enum class TableFormat { Csv, JsonLines };

/// Streams rows of cells. Its only words are the program's own keys, so none needs quoting.
class TableWriter {
public:
    /// A CSV table's header is written at once.
    TableWriter(std::vector<Column> columns, TableFormat format, Sink sink);

    /// One stored cell for each column. They are written in `units`.
    void write(std::span<const Cell> row, const Units& units = {});
    /// For a column whose unit differs from row to row.
    void setUnit(std::size_t column, Unit unit) { columns_.at(column).unit = unit; }

private:
    void append(const Column& column, const Cell& cell, const Units& units);

    std::vector<Column> columns_;
    TableFormat format_;
    Sink sink_;
    std::string line_;
};

// The outputs of a run from frame 0 to `last`.

/// In SI units, the table has an extra last column, `time`.
void writeFrames(const SharedScene& scene, FrameIndex last, FrameIndex every, TableFormat format,
                 const Sink& sink, UnitSystem system = UnitSystem::Pixels);
void writeEvents(const SharedScene& scene, FrameIndex last, TableFormat format, const Sink& sink,
                 UnitSystem system = UnitSystem::Pixels);
/// Every fault, also those that `writeEvents` leaves out. `found` and `expected` are in the unit of
/// each row's kind.
void writeFaults(const SharedScene& scene, FrameIndex last, TableFormat format, const Sink& sink,
                 UnitSystem system = UnitSystem::Pixels);
void writeSummary(const SharedScene& scene, FrameIndex last, TableFormat format, const Sink& sink,
                  UnitSystem system = UnitSystem::Pixels);

}  // namespace hillhop
