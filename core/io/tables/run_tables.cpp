#include "core/io/tables/run_tables.hpp"

#include <numeric>

#include "core/analysis/report.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"

namespace hillhop {

TableWriter::TableWriter(std::vector<Column> columns, TableFormat format, Sink sink)
    : columns_(std::move(columns)), format_(format), sink_(std::move(sink)) {
    if (format_ == TableFormat::Csv) sink_(join(keysOf(columns_), ",") + "\n");
}

void TableWriter::write(std::span<const Cell> row, const Units& units) {
    const bool json = format_ == TableFormat::JsonLines;
    line_.clear();
    if (json) line_ += '{';
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        if (i > 0) line_ += ',';
        if (json) line_.append("\"").append(columns_[i].key).append("\":");
        append(columns_[i], row[i], units);
    }
    line_ += json ? "}\n" : "\n";
    sink_(line_);
}

void TableWriter::append(const Column& column, const Cell& cell, const Units& units) {
    const bool json = format_ == TableFormat::JsonLines;
    const std::string_view quote = json ? "\"" : "";
    if (!cell) {
        line_ += json ? "null" : "";
    } else if (column.type == ColumnType::Name) {
        line_.append(quote).append(column.names.at(static_cast<std::size_t>(*cell))).append(quote);
    } else if (column.type == ColumnType::Truth) {
        line_ += *cell != 0 ? "true" : "false";
    } else if (const double shown = units.shown(*cell, column.unit); shown != *cell) {
        // Few enough digits that 9.81 m/s² comes back from pixels as it was typed.
        line_ += formatSignificant(shown, 14);
    } else {
        appendExact(line_, *cell);
    }
}

void writeFrames(const SharedScene& scene, FrameIndex last, FrameIndex every, TableFormat format,
                 const Sink& sink, UnitSystem system) {
    const SceneKind& kind = scene->kind();
    std::vector<std::size_t> printed(kind.ownColumns);
    std::iota(printed.begin(), printed.end(), 0);
    for (const Readout<Model>& readout : scene->model()->columns)
        printed.push_back(kind.column(readout.column.key));
    std::vector<Column> columns{{"frame"}};
    for (const std::size_t column : printed) columns.push_back(kind.columns[column]);
    const Units units = Units::of(scene->start(), system);
    if (units.isSi()) columns.push_back({"time", Unit::Frames});

    TableWriter table(std::move(columns), format, sink);
    Cells row;
    const auto write = [&](const Frame& frame) {
        row.assign(1, frame.index);
        for (const std::size_t column : printed) row.push_back(frame.cells[column]);
        if (units.isSi()) row.emplace_back(frame.index);
        table.write(row, units);
    };
    forEachFrame(scene, last, every, write, system);
}

void writeEvents(const SharedScene& scene, FrameIndex last, TableFormat format, const Sink& sink,
                 UnitSystem system) {
    const std::vector<const EventType*>& types = scene->kind().events;
    const Units units = Units::of(scene->start(), system);
    TableWriter table({{"time", Unit::Frames},
                       {"kind", Unit::None, ColumnType::Name, keysOf(types)},
                       {"x", Unit::Pixels},
                       {"y", Unit::Level}},
                      format, sink);
    forEachEvent(scene, last, [&](const Event& event) {
        if (!event.type->isListed()) return;
        const auto type = std::ranges::find(types, event.type) - types.begin();
        table.write(std::array{Cell(event.time), Cell(type), Cell(event.at.x), Cell(event.at.y)},
                    units);
    });
}

void writeFaults(const SharedScene& scene, FrameIndex last, TableFormat format, const Sink& sink,
                 UnitSystem system) {
    constexpr std::size_t kFound = 4;
    constexpr std::size_t kExpected = 5;
    const std::vector<const EventType*>& types = scene->kind().events;
    const Units units = Units::of(scene->start(), system);
    TableWriter table({{"frame"},
                       {"kind", Unit::None, ColumnType::Name, keysOf(types)},
                       {"x", Unit::Pixels},
                       {"y", Unit::Level},
                       {"found"},
                       {"expected"}},
                      format, sink);
    forEachFault(scene, last, [&](const Event& fault) {
        const auto type = std::ranges::find(types, fault.type) - types.begin();
        table.setUnit(kFound, fault.type->unit);
        table.setUnit(kExpected, fault.type->unit);
        table.write(std::array{Cell(fault.frame()), Cell(type), Cell(fault.at.x), Cell(fault.at.y),
                               Cell(fault.found), Cell(fault.expected)},
                    units);
    });
}

void writeSummary(const SharedScene& scene, FrameIndex last, TableFormat format, const Sink& sink,
                  UnitSystem system) {
    TableWriter(scene->kind().summary, format, sink)
        .write(summarise(scene, last), Units::of(scene->start(), system));
}

}  // namespace hillhop
