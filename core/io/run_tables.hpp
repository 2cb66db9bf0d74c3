#pragma once

#include "core/io/table_writer.hpp"
#include "core/timeline/scene.hpp"

// The outputs of a run from frame 0 to `last`.
namespace hillhop {

/// In metres and seconds, it has a last column `time`.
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
