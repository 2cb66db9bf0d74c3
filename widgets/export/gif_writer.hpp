#pragma once

#include <QImage>
#include <cstdint>
#include <exception>
#include <memory>
#include <vector>

#include "widgets/export/safe_file.hpp"

struct st_gif;

namespace hillhop {

/// At most 255 colours, chosen by median cut. The first stands for transparency.
class IndexedPalette {
public:
    explicit IndexedPalette(const std::vector<QImage>& samples);

    /// Red, green and blue of each colour.
    [[nodiscard]] const std::vector<std::uint8_t>& bytes() const { return bytes_; }
    /// Each pixel's palette index, row by row. `image` is not premultiplied.
    [[nodiscard]] std::vector<std::uint8_t> indicesOf(const QImage& image);

private:
    [[nodiscard]] std::uint8_t nearestTo(QRgb colour) const;

    std::vector<std::uint8_t> bytes_;
    std::vector<std::uint8_t> known_;  ///< palette index by 7-bit RGB; 0 until looked up
};

/// A looping GIF, written frame by frame. The file appears only on `finish`.
class GifWriter {
public:
    /// The palette is made from `samples`, which have the size of every frame.
    GifWriter(const std::filesystem::path& path, const std::vector<QImage>& samples,
              bool transparent);

    void add(const QImage& image, double millis);
    void finish();

private:
    int write(const std::uint8_t* bytes, std::size_t count) noexcept;
    void check(int status) const;

    SafeFile file_;
    IndexedPalette palette_;
    std::exception_ptr failure_;  ///< kept, since it cannot be thrown through the C library
    double owedMillis_ = 0;
    std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
};

}  // namespace hillhop
