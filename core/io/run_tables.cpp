#include "core/io/run_tables.hpp"

#include <numeric>

#include "core/analysis/report.hpp"
#include "core/text/words.hpp"

namespace hillhop {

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
    forEachEvent(scene, last, [&](const Event& fault) {
        if (!fault.type->isFault()) return;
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
