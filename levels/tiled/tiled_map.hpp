#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/vec.hpp"
#include "levels/xml_tree.hpp"

namespace hillhop::levels {

// A Tiled map, as both of its formats give it.

inline constexpr Interval kTileRange{-1e9, 1e9};

struct MapObject {
    enum class Shape {
        Rectangle,
        Ellipse,
        Capsule,
        Polygon,
        Polyline,
        Point,
        Label,
        Tile,
        Template
    };
    /// What marks each shape in a file. An object with none of these is a rectangle.
    static constexpr std::array<std::pair<const char*, Shape>, 8> kShapeKeys{
        {{"template", Shape::Template},
         {"ellipse", Shape::Ellipse},
         {"capsule", Shape::Capsule},
         {"polygon", Shape::Polygon},
         {"polyline", Shape::Polyline},
         {"point", Shape::Point},
         {"text", Shape::Label},
         {"gid", Shape::Tile}}};

    std::string id;
    Shape shape = Shape::Rectangle;
    Vec2 place{};
    Vec2 size{};
    double rotation = 0;  ///< degrees clockwise, about its place
    std::vector<Vec2> points{};
    bool isVisible = true;
};

/// A rectangle of cells. Its data is decoded only if the layer is taken.
struct TileChunk {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::string data{};
};

struct TileData {
    std::string encoding = "csv";
    std::string compression{};
    std::vector<TileChunk> chunks{};
};

struct MapLayer {
    enum class Kind { Objects, Tiles, Image, Group };

    Kind kind = Kind::Group;
    std::string name{};
    std::string id{};
    bool isVisible = true;
    Vec2 offset{};
    std::vector<MapObject> objects{};
    TileData tiles{};
    std::vector<MapLayer> layers{};
};

struct TiledMap {
    std::string orientation;
    Vec2 tileSize{};
    std::vector<MapLayer> layers{};
};

/// From a `map` element. Throws an InputError that names the line.
TiledMap readTmx(const XmlElement& map);

/// From JSON. Throws an InputError that names the line or the key.
TiledMap readTmj(std::string_view text);

}  // namespace hillhop::levels
