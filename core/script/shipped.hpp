#pragma once

#include <span>
#include <string_view>

namespace hillhop {

/// A script that is built into the program, and so runs without asking.
struct ShippedScript {
    std::string_view key;  ///< its file is resources/scripts/KEY.js
    std::string_view text;
};

/// The build generates this function.
std::span<const ShippedScript> shippedScripts();

}  // namespace hillhop
