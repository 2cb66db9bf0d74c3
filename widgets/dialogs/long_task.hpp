#pragma once

#include <QString>

#include "widgets/export/exporter.hpp"
class QWidget;

namespace hillhop {

/// Runs `task` on a worker thread, behind a dialog with progress and Cancel. Throws an Error if the
/// task fails or is cancelled. A cancelled task may outlive this call, so it must own its data.
void runWithProgress(QWidget* parent, const QString& title,
                     std::function<void(const Progress&)> task);

}  // namespace hillhop
