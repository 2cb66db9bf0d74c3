#pragma once

#include <exception>
#include <memory>

#include "widgets/export/palette.hpp"
#include "widgets/export/safe_file.hpp"

struct st_gif;

namespace hillhop {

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
