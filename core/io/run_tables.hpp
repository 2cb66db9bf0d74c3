#pragma once

#include "core/io/table_writer.hpp"
#include "core/timeline/scene.hpp"

// The three outputs of a run from frame 0 to `last`.
namespace hillhop {

void writeFrames(const SharedScene& scene, FrameIndex last, FrameIndex every, TableFormat format,
                 const Sink& sink);
void writeEvents(const SharedScene& scene, FrameIndex last, TableFormat format, const Sink& sink);
void writeSummary(const SharedScene& scene, FrameIndex last, TableFormat format, const Sink& sink);

}  // namespace hillhop
