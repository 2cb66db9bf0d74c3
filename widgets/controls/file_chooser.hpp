#pragma once

#include <QString>

class QWidget;

// File dialogs that open where the last one left off. They return an empty path if cancelled.
namespace hillhop {

QString chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter);
/// A name typed with no suffix gets that of `suggestion`.
QString chooseFileToSave(QWidget* parent, const QString& title, const QString& filter,
                         const QString& suggestion);

}  // namespace hillhop
