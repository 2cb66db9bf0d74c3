#pragma once

#include "widgets/export/exporter.hpp"

class QWidget;

namespace hillhop {

/// Runs `task` off the window's thread, behind a dialog with progress and Cancel. What it throws is
/// thrown here.
void runWithProgress(QWidget* parent, const QString& title,
                     const std::function<void(const Progress&)>& task);

}  // namespace hillhop
