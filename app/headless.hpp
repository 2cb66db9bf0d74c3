#pragma once

#include <QGuiApplication>
#include <optional>

#include "app/qt_arguments.hpp"

namespace hillhop::app {

/// While it lives, Qt can paint text with no display.
class Headless {
public:
    Headless();

private:
    QtArguments arguments_;
    std::optional<QGuiApplication> application_;
};

}  // namespace hillhop::app
