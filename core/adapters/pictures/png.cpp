#include <algorithm>
#include <new>

#include <png.h>

#include "core/adapters/pictures/picture_files.hpp"
#include "core/base/errors.hpp"

namespace hillhop {
namespace {

/// A file may be 256 MiB, and so may its note.
constexpr std::size_t kLargestChunk = std::size_t{256} << 20U;

void ignoreWarning(png_structp /*png*/, png_const_charp /*message*/) {}

[[noreturn]] void refuseDamage(png_structp /*png*/, png_const_charp message) {
    throw InputError(Text::tr("the picture is damaged or cut short: %1").arg(message));
}

[[noreturn]] void failToEncode(png_structp /*png*/, png_const_charp /*message*/) {
    throw Error(Text::tr("the picture could not be encoded as %1").arg("PNG"));
}

/// Owns libpng's state for one file.
class PngFile {
public:
    using Destroy = void (*)(png_structpp, png_infopp);

    PngFile(png_structp created, Destroy destroy)
        : png(created), info(png_create_info_struct(created)), destroy_(destroy) {
        if (info != nullptr) return;
        destroy_(&png, &info);
        throw std::bad_alloc();
    }
    ~PngFile() { destroy_(&png, &info); }
    PngFile(const PngFile&) = delete;
    PngFile& operator=(const PngFile&) = delete;

    /// The note, if it is among the chunks that have been read.
    [[nodiscard]] std::optional<std::string> note() const {
        png_textp texts = nullptr;
        const int count = png_get_text(png, info, &texts, nullptr);
        for (const png_text& text : std::span(texts, static_cast<std::size_t>(count))) {
            if (std::string_view(text.key) == kPngNoteKeyword) return text.text;
        }
        return std::nullopt;
    }

    png_structp png;
    png_infop info;

private:
    Destroy destroy_;
};

}  // namespace

std::string pngWithNote(const Pixels& pixels, std::string note) {
    const PngFile file(
        png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, failToEncode, ignoreWarning),
        png_destroy_write_struct);
    std::string bytes;
    const auto append = [](png_structp png, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(png))
            ->append(reinterpret_cast<const char*>(data), size);
    };
    png_set_write_fn(file.png, &bytes, append, [](png_structp /*png*/) {});
    png_set_IHDR(file.png, file.info, pixels.width, pixels.height, 8, PNG_COLOR_TYPE_RGBA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(file.png, file.info, pixels.perMetre, pixels.perMetre, PNG_RESOLUTION_METER);
    std::string keyword = kPngNoteKeyword;
    const png_text text{
        .compression = PNG_ITXT_COMPRESSION_NONE, .key = keyword.data(), .text = note.data()};
    png_set_text(file.png, file.info, &text, 1);

    png_write_info(file.png, file.info);
    for (std::size_t row = 0; row < pixels.height; ++row)
        png_write_row(file.png, &pixels.rgba[row * 4 * pixels.width]);
    png_write_end(file.png, nullptr);
    return bytes;
}

std::optional<std::string> noteInPng(std::string_view bytes) {
    const PngFile file(
        png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, refuseDamage, ignoreWarning),
        [](png_structpp png, png_infopp info) { png_destroy_read_struct(png, info, nullptr); });
    png_set_read_fn(file.png, &bytes, [](png_structp png, png_bytep data, std::size_t size) {
        std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
        if (rest.size() < size) png_error(png, "end of file");
        std::copy_n(rest.begin(), size, data);
        rest.remove_prefix(size);
    });
    png_set_crc_action(file.png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_chunk_malloc_max(file.png, kLargestChunk);
    // All that is not text or pixels is passed over.
    png_set_keep_unknown_chunks(file.png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_keep_unknown_chunks(file.png, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                reinterpret_cast<png_const_bytep>("tEXt\0zTXt\0iTXt"), 3);
    png_read_info(file.png, file.info);
    if (std::optional<std::string> note = file.note()) return note;

    // Some tools move text to after the pixels.
    for (int passes = png_set_interlace_handling(file.png); passes > 0; --passes) {
        for (png_uint_32 rows = png_get_image_height(file.png, file.info); rows > 0; --rows)
            png_read_row(file.png, nullptr, nullptr);
    }
    png_read_end(file.png, file.info);
    return file.note();
}

}  // namespace hillhop
