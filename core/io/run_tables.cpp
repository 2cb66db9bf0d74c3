#include "core/io/run_tables.hpp"

#include "core/analysis/report.hpp"
#include "core/text/words.hpp"

namespace hillhop {

void writeFrames(const SharedScene& scene, FrameIndex last, FrameIndex every, TableFormat format,
                 const Sink& sink) {
    std::vector<Column> columns = scene->kind().columns;
    columns.insert(columns.begin(), Column{"frame"});
    TableWriter table(std::move(columns), format, sink);
    forEachFrame(scene, last, every, [&](const Frame& frame) {
        table.write(std::array{Cell(frame.index)}, frame.cells);
    });
}

void writeEvents(const SharedScene& scene, FrameIndex last, TableFormat format, const Sink& sink) {
    const std::vector<EventType>& types = scene->kind().events;
    TableWriter table(
        {{"time"}, {"kind", Unit::None, ColumnType::Name, keysOf(types)}, {"x"}, {"y"}}, format,
        sink);
    forEachEvent(scene, last, [&](const Event& event) {
        if (!types[event.type].isListed()) return;
        table.write(
            std::array{Cell(event.time), Cell(event.type), Cell(event.at.x), Cell(event.at.y)});
    });
}

void writeSummary(const SharedScene& scene, FrameIndex last, TableFormat format, const Sink& sink) {
    TableWriter(scene->kind().summary, format, sink).write({}, summarise(scene, last));
}

}  // namespace hillhop
