#pragma once

#include <array>
#include <string>

namespace hillhop::app {

/// An empty command line for Qt, which wants one that outlives the application object.
struct QtArguments {
    std::string program = "hillhop";
    std::array<char*, 2> values{program.data(), nullptr};
    int count = 1;
};

}  // namespace hillhop::app
