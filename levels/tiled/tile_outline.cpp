#include "levels/tiled/tile_outline.hpp"

#include <QByteArray>
#include <QtEndian>
#include <charconv>
#include <map>
#include <numeric>

#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "levels/compression.hpp"
#include "levels/shape_list.hpp"

namespace hillhop::levels {

namespace {

/// The highest four bits only flip and turn the tile.
bool isFilled(std::uint32_t cell) {
    return (cell & 0x0FFF'FFFFU) != 0;
}

std::vector<bool> cellsOfList(std::string_view list) {
    constexpr std::string_view kSeparators = ", \t\r\n";
    std::vector<bool> filled;
    for (std::size_t place = list.find_first_not_of(kSeparators); place != list.npos;) {
        const std::string_view word =
            list.substr(place, list.find_first_of(kSeparators, place) - place);
        std::uint32_t cell = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), cell);
        if (error != std::errc() || end != word.data() + word.size())
            throw InputError(Text::tr("\"%1\" is not the number of a tile").arg(excerpt(word)));
        filled.push_back(isFilled(cell));
        place = list.find_first_not_of(kSeparators, place + word.size());
    }
    return filled;
}

std::vector<bool> cellsOfBase64(std::string text, const std::string& compression,
                                std::size_t count) {
    constexpr std::size_t kCellSize = sizeof(std::uint32_t);
    std::erase_if(text, [](unsigned char letter) { return letter <= ' '; });
    const auto decoded = QByteArray::fromBase64Encoding(QByteArray::fromStdString(text),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded) throw InputError(Text::tr("the tiles are not valid Base64"));
    std::string bytes = decoded.decoded.toStdString();
    // Unpacking one extra cell reveals data that is too long.
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflated(bytes, (count + 1) * kCellSize);
    } else if (compression == "zstd") {
        bytes = fromZstandard(bytes, (count + 1) * kCellSize);
    } else if (!compression.empty()) {
        throw InputError(Text::tr("the compression \"%1\" is not read; allowed: zlib, gzip, zstd")
                             .arg(excerpt(compression)));
    }
    std::vector<bool> filled(bytes.size() / kCellSize);
    for (std::size_t i = 0; i < filled.size(); ++i)
        filled[i] = isFilled(qFromLittleEndian<std::uint32_t>(&bytes[i * kCellSize]));
    return filled;
}

std::vector<bool> filledCells(const TileData& tiles, const TileChunk& chunk) {
    if (tiles.encoding != "csv" && tiles.encoding != "base64")
        throw InputError(Text::tr("the encoding \"%1\" is not read; allowed: csv, base64")
                             .arg(excerpt(tiles.encoding)));
    const auto count = static_cast<std::size_t>(chunk.width * chunk.height);
    std::vector<bool> filled = tiles.encoding == "csv"
                                   ? cellsOfList(chunk.data)
                                   : cellsOfBase64(chunk.data, tiles.compression, count);
    if (filled.size() != count)
        throw InputError(Text::tr("the tiles do not fill %1 by %2 cells exactly")
                             .arg(static_cast<double>(chunk.width))
                             .arg(static_cast<double>(chunk.height)));
    return filled;
}

/// For each point of the grid, by y and then x: the filled cells on its falling diagonal, less
/// those on its rising one. That is 0 except at corners, ±2 where two cells touch at their corners,
/// and adds up over chunks.
using CornerWeights = std::map<std::pair<std::int64_t, std::int64_t>, int>;

void addCorners(const TileChunk& chunk, const std::vector<bool>& filled, CornerWeights& weights) {
    const auto at = [&](std::int64_t x, std::int64_t y) {
        const bool isInside = x >= 0 && y >= 0 && x < chunk.width && y < chunk.height;
        return isInside && filled[static_cast<std::size_t>(y * chunk.width + x)] ? 1 : 0;
    };
    for (std::int64_t y = 0; y <= chunk.height; ++y) {
        int stepBefore = 0;
        for (std::int64_t x = 0; x <= chunk.width; ++x) {
            const int step = at(x, y) - at(x, y - 1);
            const int weight = step - std::exchange(stepBefore, step);
            if (weight == 0) continue;
            const std::pair point(chunk.y + y, chunk.x + x);
            weights[point] += weight;
            if (weights[point] == 0) weights.erase(point);
            // Chunks still to come may take away the corners along their borders.
            checkStrokes(weights.size() / 2);
        }
    }
}

/// Along each line of the grid, the first corner is joined to the second, the third to the fourth,
/// and so on.
Path joinCorners(const CornerWeights& weights) {
    struct Corner {
        Vec2 at;
        int rank;  ///< in its column, among the corners at one point
    };
    std::vector<Corner> corners;
    for (const auto& [point, weight] : weights) {
        for (int i = 0; i < std::abs(weight); ++i)
            corners.push_back({Vec2(point.second, point.first), weight > 0 ? i : -i});
    }
    std::vector<std::size_t> byColumn(corners.size());
    std::iota(byColumn.begin(), byColumn.end(), 0);
    std::ranges::sort(byColumn, {}, [&](std::size_t i) {
        return std::tuple(corners[i].at.x, corners[i].at.y, corners[i].rank);
    });
    std::vector<std::size_t> aboveOrBelow(corners.size());
    for (std::size_t i = 0; i < byColumn.size(); ++i) aboveOrBelow[byColumn[i]] = byColumn[i ^ 1U];

    Path path;
    std::vector<bool> isJoined(corners.size());
    for (std::size_t first = 0; first < corners.size(); ++first) {
        if (isJoined[first]) continue;
        Subpath outline{.start = corners[first].at, .isClosed = true};
        for (std::size_t i = first; !isJoined[i]; i = aboveOrBelow[i ^ 1U]) {
            isJoined[i] = isJoined[i ^ 1U] = true;
            if (i != first) outline.strokes.push_back({.to = corners[i].at});
            outline.strokes.push_back({.to = corners[i ^ 1U].at});
        }
        path.push_back(std::move(outline));
    }
    return path;
}

}  // namespace

Path outlineOf(const TileData& tiles, std::int64_t& cells) {
    for (const TileChunk& chunk : tiles.chunks) {
        if (chunk.width < 1 || chunk.height < 1)
            throw InputError(Text::tr("the tiles need a width and a height above 0"));
        cells += chunk.width * chunk.height;
        if (cells > kMostCells)
            throw InputError(Text::tr("there are too many cells; allowed: 4,096 × 4,096 in all"));
    }
    CornerWeights weights;
    for (const TileChunk& chunk : tiles.chunks)
        addCorners(chunk, filledCells(tiles, chunk), weights);
    return joinCorners(weights);
}

}  // namespace hillhop::levels
