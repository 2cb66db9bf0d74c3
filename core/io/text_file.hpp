#pragma once

#include <filesystem>
#include <string>

namespace hillhop {

inline constexpr std::size_t kLargestFile = std::size_t{256} << 20U;

// Names are UTF-8. A plain conversion would take them for the ANSI code page on Windows.
std::filesystem::path pathNamed(std::string_view name);
std::string pathName(const std::filesystem::path& path);

/// In any letter case. `suffixes` are in lower case, with their dots.
bool hasSuffix(const std::filesystem::path& path, std::initializer_list<std::string_view> suffixes);

/// The bytes of a file or a pipe. Throws an InputError, without the path, if it cannot be read or
/// is over kLargestFile.
std::string readFile(const std::filesystem::path& path);

/// Returns `bytes` unchanged. Throws an Error if they are too large for `readFile` to read back.
std::string reopenable(std::string bytes);

/// UTF-8 without a byte order mark, from UTF-8, or from UTF-16 that has one.
std::string decodeText(std::string bytes);

}  // namespace hillhop
