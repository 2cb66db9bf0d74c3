#pragma once

#include <string>
#include <string_view>

namespace hillhop::levels {

// Each unpacks no more than `most` bytes, and throws an InputError for damaged data.

/// From zlib's or gzip's format.
std::string inflated(std::string_view packed, std::size_t most);
std::string fromZstandard(std::string_view packed, std::size_t most);

}  // namespace hillhop::levels
