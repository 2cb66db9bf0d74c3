#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace hillhop {

/// Runs `action`. If that throws an Error, shows its message in a box and returns false.
bool attempt(QWidget* parent, const QString& title, const std::function<void()>& action);

// File dialogs that open where the last one left off. They return an empty path if cancelled.

QString chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter);
/// A name typed with no suffix gets that of `suggestion`.
QString chooseFileToSave(QWidget* parent, const QString& title, const QString& filter,
                         const QString& suggestion);

}  // namespace hillhop
