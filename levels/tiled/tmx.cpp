#include <QStringTokenizer>

#include "core/base/numbers.hpp"
#include "core/params/param.hpp"
#include "levels/tiled/tiled_map.hpp"

namespace hillhop::levels {

namespace {

std::string wordIn(const XmlElement& element, const char* key) {
    return element.attribute(key).toStdString();
}

double numberIn(const XmlElement& element, const char* key, ParamType type = ParamType::Number) {
    const QString text = element.attribute(key);
    const Param allowed{.valid = kTileRange, .type = type};
    const std::optional<double> number =
        text.isNull() ? 0 : parseNumber(text.trimmed().toStdString());
    if (!number || !allowed.allows(*number)) element.refuse(misfit(key, text, allowed.allowed()));
    return *number;
}

bool isShown(const XmlElement& element) {
    return element.attribute("visible") != u"0" && element.attribute("visible") != u"false";
}

std::vector<Vec2> pointsIn(const XmlElement& element) {
    const QString list = element.attribute("points").simplified();
    std::vector<Vec2> points;
    for (const QStringView pair : qTokenize(list, u' ', Qt::SkipEmptyParts)) {
        const std::string text = pair.toString().toStdString();
        const std::size_t comma = text.find(',');
        const std::optional<double> x = parseNumber(text.substr(0, comma));
        const std::optional<double> y = parseNumber(text.substr(comma + 1));
        if (comma == text.npos || !x || !y)
            element.refuse(misfit("points", pair, Text::verbatim("X,Y")));
        points.emplace_back(*x, *y);
    }
    return points;
}

MapObject objectOf(const XmlElement& element) {
    MapObject object{.id = wordIn(element, "id"),
                     .place = {numberIn(element, "x"), numberIn(element, "y")},
                     .size = {numberIn(element, "width"), numberIn(element, "height")},
                     .rotation = numberIn(element, "rotation"),
                     .isVisible = isShown(element)};
    for (const auto& [key, shape] : MapObject::kShapeKeys) {
        const XmlElement* child = element.child(key);
        if (child == nullptr && element.attribute(key).isNull()) continue;
        object.shape = shape;
        if (child != nullptr) object.points = pointsIn(*child);
    }
    return object;
}

/// The oldest encoding has an element for each cell, and is turned into a list like the others.
std::string cellsIn(const XmlElement& data) {
    std::string cells = data.text.toStdString();
    for (const XmlElement& tile : data.children) {
        if (tile.name == u"tile")
            cells += (tile.attribute("gid").isNull() ? "0" : wordIn(tile, "gid")) + ',';
    }
    return cells;
}

TileChunk chunkOf(const XmlElement& sized, const XmlElement& data) {
    const auto whole = [&](const char* key) {
        return static_cast<std::int64_t>(numberIn(sized, key, ParamType::Integer));
    };
    return {whole("x"), whole("y"), whole("width"), whole("height"), cellsIn(data)};
}

TileData tilesOf(const XmlElement& layer, bool isInfinite) {
    const XmlElement* data = layer.child("data");
    if (data == nullptr) return {};
    TileData tiles{.compression = wordIn(*data, "compression")};
    if (!data->attribute("encoding").isEmpty()) tiles.encoding = wordIn(*data, "encoding");
    for (const XmlElement& chunk : data->children) {
        if (chunk.name == u"chunk") tiles.chunks.push_back(chunkOf(chunk, chunk));
    }
    if (tiles.chunks.empty() && !isInfinite) tiles.chunks.push_back(chunkOf(layer, *data));
    return tiles;
}

std::vector<MapLayer> layersIn(const XmlElement& parent, bool isInfinite) {
    // In the order of MapLayer::Kind.
    static const QStringList kinds{"objectgroup", "layer", "imagelayer", "group"};
    std::vector<MapLayer> layers;
    for (const XmlElement& element : parent.children) {
        if (!kinds.contains(element.name)) continue;
        MapLayer layer{.kind = static_cast<MapLayer::Kind>(kinds.indexOf(element.name)),
                       .name = wordIn(element, "name"),
                       .id = wordIn(element, "id"),
                       .isVisible = isShown(element),
                       .offset = {numberIn(element, "offsetx"), numberIn(element, "offsety")},
                       .tiles = tilesOf(element, isInfinite),
                       .layers = layersIn(element, isInfinite)};
        for (const XmlElement& object : element.children) {
            if (object.name == u"object") layer.objects.push_back(objectOf(object));
        }
        layers.push_back(std::move(layer));
    }
    return layers;
}

}  // namespace

TiledMap readTmx(const XmlElement& map) {
    return {wordIn(map, "orientation"),
            {numberIn(map, "tilewidth"), numberIn(map, "tileheight")},
            layersIn(map, map.attribute("infinite") == u"1")};
}

}  // namespace hillhop::levels
