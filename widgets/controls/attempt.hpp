#pragma once

#include <QString>
#include <functional>
class QWidget;

namespace hillhop {

/// Runs `action`. If that throws an Error, shows its message in a box and returns false.
bool attempt(QWidget* parent, const QString& title, const std::function<void()>& action);

}  // namespace hillhop
