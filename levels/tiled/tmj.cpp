#include "core/base/words.hpp"
#include "core/io/json.hpp"
#include "levels/tiled/tiled_map.hpp"

namespace hillhop::levels {

namespace {

/// A string, or a number such as an id. Empty if there is none.
std::string wordAt(const Json& object, const std::string& key) {
    const auto found = object.find(key);
    if (found == object.end() || found->is_null()) return {};
    return found->is_number() ? found->dump() : readMember(object, key, readString);
}

double numberAt(const Json& object, const std::string& key, ParamType type = ParamType::Number) {
    return object.contains(key) ? readNumber(object, key, {.valid = kTileRange, .type = type}) : 0;
}

bool isFalse(const Json& object, const std::string& key) {
    return object.contains(key) && object[key] == false;
}

/// Each object of the list under `key`, as `read` gives it.
template <class Read>
auto listAt(const Json& object, const std::string& key, const Read& read) {
    if (!object.contains(key)) return std::vector<decltype(read(object))>();
    return readEach(key, object[key], [&](const Json& item) {
        if (!item.is_object()) refuseValue(item, Text::tr("an object"));
        return read(item);
    });
}

Vec2 placeFrom(const Json& json) {
    return {numberAt(json, "x"), numberAt(json, "y")};
}

MapObject objectFrom(const Json& json) {
    MapObject object{.id = wordAt(json, "id"),
                     .place = placeFrom(json),
                     .size = {numberAt(json, "width"), numberAt(json, "height")},
                     .rotation = numberAt(json, "rotation"),
                     .isVisible = !isFalse(json, "visible")};
    for (const auto& [key, shape] : MapObject::kShapeKeys) {
        if (!json.contains(key) || isFalse(json, key)) continue;
        object.shape = shape;
        if (shape == MapObject::Shape::Polygon || shape == MapObject::Shape::Polyline)
            object.points = listAt(json, key, placeFrom);
    }
    return object;
}

TileChunk chunkFrom(const Json& json) {
    const auto whole = [&](const char* key) {
        return static_cast<std::int64_t>(numberAt(json, key, ParamType::Integer));
    };
    TileChunk chunk{whole("x"), whole("y"), whole("width"), whole("height")};
    const Json& data = required(json, "data");
    if (data.is_array()) {
        forEachItem(data, [&](std::size_t /*index*/, const Json& cell) {
            if (!cell.is_number()) within("data", [&] { refuseValue(cell, Text::tr("a number")); });
            chunk.data
                .append(cell.is_number_unsigned() ? std::to_string(cell.get<std::uint64_t>())
                                                  : cell.dump())
                .push_back(',');
        });
    } else {
        chunk.data = wordAt(json, "data");
    }
    return chunk;
}

MapLayer layerFrom(const Json& json) {
    // In the order of MapLayer::Kind.
    constexpr std::array<std::string_view, 4> kKinds{"objectgroup", "tilelayer", "imagelayer",
                                                     "group"};
    const std::string type = wordAt(json, "type");
    MapLayer layer{.kind = static_cast<MapLayer::Kind>(
                       within("type", [&] { return indexOfName(type, kKinds); })),
                   .name = wordAt(json, "name"),
                   .id = wordAt(json, "id"),
                   .isVisible = !isFalse(json, "visible"),
                   .offset = {numberAt(json, "offsetx"), numberAt(json, "offsety")},
                   .objects = listAt(json, "objects", objectFrom),
                   .tiles = {.compression = wordAt(json, "compression"),
                             .chunks = listAt(json, "chunks", chunkFrom)},
                   .layers = listAt(json, "layers", layerFrom)};
    if (json.contains("encoding")) layer.tiles.encoding = wordAt(json, "encoding");
    if (json.contains("data")) layer.tiles.chunks.push_back(chunkFrom(json));
    return layer;
}

}  // namespace

TiledMap readTmj(std::string_view text) {
    const Json map = parseJson(text);
    if (!map.contains("layers"))
        throw InputError(Text::tr("this is neither an SVG drawing nor a Tiled map"));
    return {wordAt(map, "orientation"),
            {numberAt(map, "tilewidth"), numberAt(map, "tileheight")},
            listAt(map, "layers", layerFrom)};
}

}  // namespace hillhop::levels
