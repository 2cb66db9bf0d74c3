#pragma once

#include <QImage>
#include <cstdint>
#include <vector>

namespace hillhop {

/// At most 255 colours, chosen by median cut. The first stands for transparency.
class IndexedPalette {
public:
    explicit IndexedPalette(const std::vector<QImage>& samples);

    /// Red, green and blue of each colour.
    [[nodiscard]] const std::vector<std::uint8_t>& bytes() const { return bytes_; }
    /// Each pixel's place in the palette, row by row. `image` is not premultiplied.
    [[nodiscard]] std::vector<std::uint8_t> indicesOf(const QImage& image);

private:
    [[nodiscard]] std::uint8_t nearestTo(QRgb colour) const;

    std::vector<std::uint8_t> bytes_;
    std::vector<std::uint8_t> known_;  ///< by colour at 7 bits a channel; 0 until it is looked up
};

}  // namespace hillhop
