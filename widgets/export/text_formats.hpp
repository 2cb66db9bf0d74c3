#pragma once

#include "core/io/tables/run_tables.hpp"
#include "core/io/tables/terrain_table.hpp"
#include "widgets/export/exporter.hpp"

namespace hillhop {

/// One writing of a text format.
struct TextJob {
    TableAxes axes;
    Sink sink;
    Progress progress;
    std::vector<Text> notes{};  ///< of what the format cannot hold, set before any text comes
};

/// An export that is text, not a picture. `write` may run on any thread.
struct TextFormat {
    Text label;
    std::string fileName;
    std::function<void(TextJob&)> write;
    bool takesAxes = false;
};

/// The formats that this scene has. The run is written up to `last`, and endless ground over
/// `stretch`.
std::vector<TextFormat> textFormatsOf(const ViewedScene& viewed, FrameIndex last, Interval stretch);

}  // namespace hillhop
