#pragma once

#include <QGuiApplication>
#include <array>
#include <optional>
#include <string>

namespace hillhop::app {

/// An empty command line for Qt, which wants one that outlives the application object.
struct QtArguments {
    std::string program = "hillhop";
    std::array<char*, 2> values{program.data(), nullptr};
    int count = 1;
};

/// While it lives, Qt can paint text with no display.
class Headless {
public:
    Headless();

private:
    QtArguments arguments_;
    std::optional<QGuiApplication> application_;
};

}  // namespace hillhop::app
