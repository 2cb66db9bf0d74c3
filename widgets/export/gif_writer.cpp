#include "widgets/export/gif_writer.hpp"

#include <cmath>

#include <cgif.h>

#include "core/text/errors.hpp"

namespace hillhop {

GifWriter::GifWriter(const std::filesystem::path& path, const std::vector<QImage>& samples,
                     bool transparent)
    : file_(path), palette_(samples), gif_(nullptr, cgif_close) {
    std::vector<std::uint8_t> colours = palette_.bytes();
    CGIF_Config config{};
    config.pGlobalPalette = colours.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(colours.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | (transparent ? CGIF_ATTR_HAS_TRANSPARENCY : 0);
    config.width = static_cast<std::uint16_t>(samples.front().width());
    config.height = static_cast<std::uint16_t>(samples.front().height());
    config.numLoops = CGIF_INFINITE_LOOP;
    config.pContext = this;
    config.pWriteFn = [](auto* self, const std::uint8_t* bytes, std::size_t count) {
        return static_cast<GifWriter*>(self)->write(bytes, count);
    };
    gif_.reset(cgif_newgif(&config));
    check(gif_ ? CGIF_OK : CGIF_ERROR);
}

int GifWriter::write(const std::uint8_t* bytes, std::size_t count) noexcept {
    try {
        file_.write(std::string_view(reinterpret_cast<const char*>(bytes), count));
        return 0;
    } catch (...) {
        failure_ = std::current_exception();
        return -1;
    }
}

void GifWriter::check(int status) const {
    if (failure_) std::rethrow_exception(failure_);
    if (status != CGIF_OK)
        throw Error(Text::tr("the picture could not be encoded as %1").arg("GIF"));
}

void GifWriter::add(const QImage& image, double millis) {
    // A GIF counts in hundredths of a second, and viewers slow down anything under two.
    owedMillis_ += millis;
    const double hundredths = std::max(2.0, std::round(owedMillis_ / 10));
    owedMillis_ = std::max(-10.0, owedMillis_ - 10 * hundredths);

    std::vector<std::uint8_t> indices = palette_.indicesOf(image);
    CGIF_FrameConfig frame{};
    frame.pImageData = indices.data();
    frame.delay = static_cast<std::uint16_t>(hundredths);
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    check(cgif_addframe(gif_.get(), &frame));
}

void GifWriter::finish() {
    check(cgif_close(gif_.release()));
    file_.commit();
}

}  // namespace hillhop
