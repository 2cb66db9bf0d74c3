#pragma once

#include <filesystem>

#include "widgets/export/figure_renderer.hpp"

namespace hillhop {

enum class FileFormat { Png, Svg, Pdf, Gif, Html, NumberedPngs };

/// A progress callback, given a share from 0 to 1. Returns false to cancel the job.
using Progress = std::function<bool(double share)>;

/// Writes the whole export or nothing. An animation needs `options.frames`. Numbered pictures take
/// their names from `path`: a.png gives a-0007.png for frame 7.
void exportFigure(const ViewedScene& viewed, const FigureOptions& options, FileFormat format,
                  const std::filesystem::path& path, const Progress& progress);

class SweepMap;

/// A PNG, which carries the scene that was swept.
void exportMap(const SweepMap& map, const std::filesystem::path& path);

}  // namespace hillhop
