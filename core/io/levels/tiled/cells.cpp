#include "core/io/levels/tiled/cells.hpp"

#include <charconv>

#include <boost/endian/conversion.hpp>

#include "core/base/words.hpp"
#include "core/io/levels/tiled/objects.hpp"

namespace hillhop::levels {
namespace {

std::vector<Gid> gidsOfList(std::string_view list) {
    constexpr std::string_view kSeparators = ", \t\r\n";
    std::vector<Gid> gids;
    for (std::size_t place = list.find_first_not_of(kSeparators); place != list.npos;) {
        const std::string_view word =
            list.substr(place, list.find_first_of(kSeparators, place) - place);
        const auto [end, error] =
            std::from_chars(word.data(), word.data() + word.size(), gids.emplace_back().bits);
        if (error != std::errc() || end != word.data() + word.size())
            throw InputError(Text::tr("\"%1\" is not the number of a tile").arg(excerpt(word)));
        place = list.find_first_not_of(kSeparators, place + word.size());
    }
    return gids;
}

std::vector<Gid> gidsOfBase64(std::string_view text, std::string_view compression,
                              std::size_t count) {
    constexpr std::size_t kCellSize = sizeof(std::uint32_t);
    std::string bytes = fromBase64(text);
    // Unpacking one extra cell reveals data that is too long.
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflated(bytes, (count + 1) * kCellSize);
    } else if (compression == "zstd") {
        bytes = fromZstandard(bytes, (count + 1) * kCellSize);
    } else if (!compression.empty()) {
        throw InputError(Text::tr("the compression \"%1\" is not read; allowed: zlib, gzip, zstd")
                             .arg(excerpt(compression)));
    }
    std::vector<Gid> gids(bytes.size() / kCellSize);
    for (std::size_t i = 0; i < gids.size(); ++i)
        gids[i].bits = boost::endian::load_little_u32(
            reinterpret_cast<const unsigned char*>(&bytes[i * kCellSize]));
    return gids;
}

std::vector<Gid> gidsOf(const XmlElement& data, const XmlElement& chunk, std::size_t count) {
    const std::string_view encoding = data.attribute("encoding");
    if (encoding == "base64") return gidsOfBase64(chunk.text, data.attribute("compression"), count);
    if (!encoding.empty() && encoding != "csv")
        throw InputError(Text::tr("the encoding \"%1\" is not read; allowed: csv, base64")
                             .arg(excerpt(encoding)));
    std::vector<Gid> gids = gidsOfList(chunk.text);
    // The oldest encoding has an element for each cell.
    for (const XmlElement& tile : chunk.children) {
        if (tile.name == "tile") gids.push_back({static_cast<std::uint32_t>(wholeIn(tile, "gid"))});
    }
    return gids;
}

}  // namespace

void forEachCell(const XmlElement& layer, bool isInfinite, std::int64_t& cells,
                 const VisitCell& visit) {
    const XmlElement* data = layer.child("data");
    if (data == nullptr) return;
    const auto visitChunk = [&](const XmlElement& sized, const XmlElement& chunk) {
        const std::int64_t width = wholeIn(sized, "width");
        const std::int64_t height = wholeIn(sized, "height");
        if (width < 1 || height < 1)
            throw InputError(Text::tr("the tiles need a width and a height above 0"));
        const std::int64_t count = width * std::min(height, std::int64_t{1} << 25U);
        countCells(cells, count);
        const std::vector<Gid> gids = gidsOf(*data, chunk, static_cast<std::size_t>(count));
        if (std::ssize(gids) != count)
            throw InputError(Text::tr("the tiles do not fill %1 by %2 cells exactly")
                                 .arg(static_cast<double>(width))
                                 .arg(static_cast<double>(height)));
        const std::int64_t left = wholeIn(sized, "x");
        const std::int64_t top = wholeIn(sized, "y");
        for (std::int64_t i = 0; i < count; ++i) {
            if (const Gid gid = gids[static_cast<std::size_t>(i)]; gid.number() != 0)
                visit(left + i % width, top + i / width, gid);
        }
    };
    if (data->child("chunk") == nullptr && !isInfinite) visitChunk(layer, *data);
    for (const XmlElement& chunk : data->children) {
        if (chunk.name == "chunk") visitChunk(chunk, chunk);
    }
}

}  // namespace hillhop::levels
