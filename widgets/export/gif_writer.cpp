#include "widgets/export/gif_writer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include <cgif.h>

#include "core/base/errors.hpp"

namespace hillhop {
namespace {

constexpr std::size_t kBins = std::size_t{1} << 21U;
/// 255 with the transparent colour. cgif needs the last index to mark unchanged pixels.
constexpr std::size_t kMostColours = 254;

struct Shade {
    std::array<int, 3> channels;
    double weight;
};
using Box = std::span<Shade>;

std::size_t binOf(QRgb colour) {
    return (colour >> 3U & 0x1FC000U) | (colour >> 2U & 0x3F80U) | (colour >> 1U & 0x7FU);
}

std::array<int, 3> channelsOf(std::size_t bin) {
    const auto channel = [bin](unsigned shift) {
        return static_cast<int>((bin >> shift & 0x7FU) * 255 / 127);
    };
    return {channel(14), channel(7), channel(0)};
}

double meanOf(Box box, std::size_t channel) {
    double sum = 0;
    double weight = 0;
    for (const Shade& shade : box) {
        sum += shade.weight * shade.channels.at(channel);
        weight += shade.weight;
    }
    return sum / weight;
}

/// A box's largest weighted sum of squared deviations, and the channel that has it.
std::pair<double, std::size_t> spreadOf(Box box) {
    std::pair<double, std::size_t> widest;
    for (std::size_t channel = 0; channel < 3; ++channel) {
        const double mean = meanOf(box, channel);
        double spread = 0;
        for (const Shade& shade : box)
            spread += shade.weight * std::pow(shade.channels.at(channel) - mean, 2);
        widest = std::max(widest, {spread, channel});
    }
    return widest;
}

}  // namespace

IndexedPalette::IndexedPalette(const std::vector<QImage>& samples) : bytes_(3), known_(kBins) {
    std::vector<std::uint32_t> counts(kBins);
    for (const QImage& image : samples) {
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) ++counts[binOf(image.pixel(x, y))];
        }
    }
    std::vector<Shade> shades;
    for (std::size_t bin = 0; bin < kBins; ++bin) {
        // The square root keeps large areas, such as the sky, from taking the whole palette.
        if (counts[bin] > 0) shades.push_back({channelsOf(bin), std::sqrt(counts[bin])});
    }

    std::vector<std::pair<std::pair<double, std::size_t>, Box>> boxes{{spreadOf(shades), shades}};
    while (boxes.size() < kMostColours) {
        auto& [spread, box] = *std::ranges::max_element(
            boxes, {}, [](const auto& entry) { return entry.first.first; });
        if (spread.first < 1e-6) break;
        const std::size_t channel = spread.second;
        const double mean = meanOf(box, channel);
        const auto split = std::partition(box.begin(), box.end(), [&](const Shade& shade) {
            return shade.channels.at(channel) < mean;
        });
        const Box upper(split, box.end());
        box = Box(box.begin(), split);
        spread = spreadOf(box);
        boxes.emplace_back(spreadOf(upper), upper);
    }
    for (const auto& [spread, box] : boxes) {
        for (std::size_t channel = 0; channel < 3; ++channel)
            bytes_.push_back(static_cast<std::uint8_t>(std::lround(meanOf(box, channel))));
    }
}

std::uint8_t IndexedPalette::nearestTo(QRgb colour) const {
    const std::array<int, 3> wanted = channelsOf(binOf(colour));
    std::pair<int, std::size_t> best{std::numeric_limits<int>::max(), 1};
    for (std::size_t index = 1; 3 * index < bytes_.size(); ++index) {
        int apart = 0;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            const int difference = bytes_[3 * index + channel] - wanted.at(channel);
            apart += difference * difference;
        }
        best = std::min(best, {apart, index});
    }
    return static_cast<std::uint8_t>(best.second);
}

std::vector<std::uint8_t> IndexedPalette::indicesOf(const QImage& image) {
    std::vector<std::uint8_t> indices;
    indices.reserve(static_cast<std::size_t>(image.sizeInBytes()) / 4);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb colour = image.pixel(x, y);
            std::uint8_t& index = known_[binOf(colour)];
            if (index == 0) index = nearestTo(colour);
            indices.push_back(qAlpha(colour) < 128 ? 0 : index);
        }
    }
    return indices;
}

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
