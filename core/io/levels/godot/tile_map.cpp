#include "core/io/levels/godot/tile_map.hpp"

#include <boost/endian/conversion.hpp>
#include <fmt/format.h>

#include "core/io/levels/tile_layer.hpp"

namespace hillhop::levels::godot {
namespace {

/// A cell is six 16-bit numbers: its column and row, its source, the tile's column and row in that,
/// and its alternative.
constexpr std::size_t kCellBytes = 12;

/// A TileMapLayer has bytes, as a list or in Base64, after two that give their format. A TileMap
/// has the same as 32-bit numbers.
std::vector<unsigned char> bytesOf(const Value& cells) {
    std::vector<unsigned char> bytes;
    const bool isWide = cells.text.starts_with("PackedInt32Array");
    if (cells.text.find('"') != cells.text.npos) {
        const std::string decoded = fromBase64(cells.word());
        bytes.assign(decoded.begin(), decoded.end());
    } else {
        for (const double number : cells.numbers()) {
            if (std::abs(number) > 0xFFFF'FFFF) cells.refuse();
            const auto bits = static_cast<std::uint64_t>(static_cast<std::int64_t>(number));
            for (unsigned byte = 0; byte < (isWide ? 4U : 1U); ++byte)
                bytes.push_back(static_cast<unsigned char>(bits >> (8 * byte)));
        }
    }
    if (!isWide && bytes.size() >= 2) bytes.erase(bytes.begin(), bytes.begin() + 2);
    if (bytes.size() % kCellBytes != 0) cells.refuse();
    return bytes;
}

/// A tile set, with what it refers to.
struct Atlases {
    Vec2 cell{};
    std::map<std::string_view, const Properties*> sources{};  ///< by number
    std::map<std::string_view, Traits> materials{};           ///< by physics layer

    /// `tile` is the last eight bytes of a cell.
    [[nodiscard]] std::vector<TilePart> partsOf(std::uint64_t tile,
                                                const Transform& placing) const {
        const auto field = [tile](unsigned index) {
            return static_cast<unsigned>(tile >> (16 * index)) & 0xFFFFU;
        };
        const auto source = sources.find(std::to_string(field(0)));
        if (source == sources.end()) return {};
        const unsigned flags = field(3) >> 12U;
        const Transform flip =
            Transform::shift(cell / 2.0) *
            Transform::flip((flags & 4U) != 0, (flags & 1U) != 0, (flags & 2U) != 0);

        // The keys are as in 3:1/0/physics_layer_0/polygon_0/points.
        const std::string prefix = fmt::format("{}:{}/{}/", field(1), field(2), field(3) & 0xFFFU);
        const auto& values = source->second->values;
        std::vector<TilePart> parts;
        for (auto entry = values.lower_bound(prefix);
             entry != values.end() && entry->first.starts_with(prefix); ++entry) {
            const std::string_view key = entry->first.substr(prefix.size());
            if (!key.starts_with("physics_layer_") || !key.ends_with("/points")) continue;
            const auto material = materials.find(key.substr(0, key.find('/')));
            Traits traits = material != materials.end() ? material->second : Traits();
            traits.body = BodyType::Static;
            if (source->second->truth(
                    std::string(entry->first.substr(0, entry->first.rfind('/'))) + "/one_way",
                    false))
                traits.passTowards(placing.turned(kUp));
            const Path path = linesThrough(entry->second.points(), true);
            if (!path.empty()) parts.push_back({transformed(path, flip), traits});
        }
        return parts;
    }
};

}  // namespace

void takeMaterial(const std::optional<Resource>& material, Traits& traits) {
    if (!material) return;
    for (const std::string_view key : {"friction", "bounce"}) {
        if (const std::optional<Value> value = material->properties.find(key))
            traits.take(key, value->text);
    }
}

Layer::Tiles tilesOf(const Value& cells, const Resource& tileSet, const Transform& placing,
                     Project& project, Omissions& omissions) {
    if (tileSet.properties.number("tile_shape", 0) != 0) {
        omissions.add(Text::phrase("tile maps whose tiles are not square are left out: %1"));
        return {};
    }
    Atlases atlases{tileSet.properties.vector("tile_size", {16, 16})};
    for (const auto& [key, value] : tileSet.properties.values) {
        if (key.ends_with("/physics_material"))
            takeMaterial(project.resourceOf(value),
                         atlases.materials[key.substr(0, key.find('/'))]);
        const std::optional<Resource> source =
            key.starts_with("sources/") ? project.resourceOf(value) : std::nullopt;
        if (source) atlases.sources[key.substr(key.find('/') + 1)] = &source->properties;
        if (source && source->type == "TileSetScenesCollectionSource")
            omissions.add(Text::phrase("tiles that are scenes are left out"));
    }
    return
        [cells, atlases = std::move(atlases), placing](bool /*withPictures*/, std::int64_t& total) {
            const std::vector<unsigned char> bytes = bytesOf(cells);
            countCells(total, static_cast<std::int64_t>(bytes.size() / kCellBytes));
            std::map<std::pair<int, int>, std::uint64_t> byRow;
            for (std::size_t at = 0; at < bytes.size(); at += kCellBytes)
                byRow[{boost::endian::load_little_s16(&bytes[at + 2]),
                       boost::endian::load_little_s16(&bytes[at])}] =
                    boost::endian::load_little_u64(&bytes[at + 4]);
            TileLayer layer(atlases.cell);
            for (const auto& [place, tile] : byRow)
                layer.add(place.second, place.first, tile,
                          [&, tile = tile] { return atlases.partsOf(tile, placing); });
            return layer.take(placing);
        };
}

}  // namespace hillhop::levels::godot
