#pragma once

#include <span>
#include <string_view>

// The files that are built into the core. The build generates these functions.
namespace hillhop {

struct ShippedFile {
    std::string_view key;  ///< its name, without the suffix
    std::string_view text;
};

/// The files in resources/presets.
std::span<const ShippedFile> presetFiles();
/// The files in resources/scripts, which run without asking.
std::span<const ShippedFile> shippedScripts();
/// The files in resources/export.
std::span<const ShippedFile> standaloneParts();

}  // namespace hillhop
