#define ZLIB_CONST
#include <algorithm>

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "core/adapters/levels/codecs.hpp"

namespace hillhop::levels {
namespace {

[[noreturn]] void refuseDamage() {
    throw InputError(Text::tr("the compressed data is damaged or cut short"));
}

}  // namespace

std::string inflated(std::string_view packed, std::size_t most) {
    constexpr int kEitherHeader = 32;
    constexpr std::size_t kBestRatio = 1032;
    std::string bytes(std::min(most, kBestRatio * packed.size()), 0);
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(bytes.size())};
    if (inflateInit2(&stream, MAX_WBITS + kEitherHeader) != Z_OK) throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status != Z_STREAM_END && stream.total_out < most) refuseDamage();
    bytes.resize(stream.total_out);
    return bytes;
}

std::string fromZstandard(std::string_view packed, std::size_t most) {
    std::string bytes(most, 0);
    const std::size_t size = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return bytes;
    if (ZSTD_isError(size) != 0) refuseDamage();
    bytes.resize(size);
    return bytes;
}

}  // namespace hillhop::levels
