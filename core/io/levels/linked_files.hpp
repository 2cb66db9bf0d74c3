#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace hillhop::levels {

/// Opens the files that a level names, and keeps them all together within the limits.
class LinkedFiles {
public:
    static constexpr std::size_t kMostBytes = std::size_t{64} << 20U;

    /// With an empty `level`, every file is missing. Throws an InputError if `size` is too large.
    LinkedFiles(std::filesystem::path level, std::size_t size);

    [[nodiscard]] const std::filesystem::path& level() const { return level_; }
    /// Nothing unless it is a plain file with one of these suffixes. Throws an InputError past the
    /// limit.
    std::optional<std::string> open(const std::filesystem::path& path,
                                    std::initializer_list<std::string_view> suffixes);
    /// Counts elements, nodes or shapes. Throws an InputError past the limit.
    void countElements(std::size_t more);

private:
    void countBytes(std::uintmax_t more);

    std::filesystem::path level_;
    std::uintmax_t bytes_ = 0;
    std::size_t elements_ = 0;
};

}  // namespace hillhop::levels
