#pragma once

#include <QString>

#include "widgets/export/exporter.hpp"
class QWidget;

namespace hillhop {

/// Runs `task` off the window's thread, behind a dialog with progress and Cancel. It throws an
/// Error if the task fails or is cancelled. A cancelled task ends by itself, so it must own what it
/// uses.
void runWithProgress(QWidget* parent, const QString& title,
                     std::function<void(const Progress&)> task);

}  // namespace hillhop
