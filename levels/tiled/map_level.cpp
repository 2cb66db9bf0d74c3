#include "levels/tiled/map_level.hpp"

#include <functional>

#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "levels/shape_list.hpp"
#include "levels/shapes.hpp"
#include "levels/tiled/tile_outline.hpp"

namespace hillhop::levels {

namespace {

void addObject(const MapObject& object, Vec2 offset, ShapeList& shapes) {
    using enum MapObject::Shape;
    if (!object.points.empty()) checkStrokes(object.points.size() - 1);
    const Vec2 place = offset + object.place;
    const QTransform transform =
        QTransform::fromTranslate(place.x, place.y).rotate(object.rotation);
    Rect box;
    box.include({});
    box.include(object.size);
    const double shorterSide = std::min(box.x.size(), box.y.size());
    switch (object.shape) {
        case Rectangle: return shapes.add(rectangleOf(box), transform);
        case Ellipse: return shapes.add(ellipseIn(box), transform);
        case Capsule: return shapes.add(roundedRectangleOf(box, Vec2(shorterSide / 2)), transform);
        case Polygon: return shapes.add(linesThrough(object.points, true), transform);
        case Polyline: return shapes.add(linesThrough(object.points, false), transform);
        case Point: return shapes.leaveOut(Text::phrase("points are left out: %1"));
        case Label: return shapes.leaveOut(Text::phrase("texts are left out: %1"));
        case Tile: return shapes.leaveOut(Text::phrase("tile objects are left out: %1"));
        case Template: break;
    }
    throw InputError(
        Text::tr("templates are not read; detach the object from its template in Tiled"));
}

/// Collects the shapes of the chosen layers and of their visible sublayers.
class LayerTaker {
public:
    using Test = std::function<bool(const MapLayer&)>;

    LayerTaker(Vec2 tileSize, Test isMeant) : tileSize_(tileSize), isMeant_(std::move(isMeant)) {}

    void visit(const std::vector<MapLayer>& layers, Vec2 offset, bool takesVisible) {
        for (const MapLayer& layer : layers) {
            const bool isNamed = isMeant_(layer);
            const bool isTaken = isNamed || (takesVisible && layer.isVisible);
            if (isTaken) add(layer, offset + layer.offset, isNamed);
            visit(layer.layers, offset + layer.offset, isTaken);
        }
    }

    LevelGround take() { return shapes_.take(); }

private:
    void add(const MapLayer& layer, Vec2 offset, bool isNamed) {
        const MapObject* current = nullptr;
        try {
            if (layer.kind == MapLayer::Kind::Image)
                shapes_.leaveOut(Text::phrase("images are left out: %1"));
            if (layer.kind == MapLayer::Kind::Tiles) addTiles(layer.tiles, offset, isNamed);
            for (const MapObject& object : layer.objects) {
                current = &object;
                if (object.isVisible) addObject(object, offset, shapes_);
            }
        } catch (const InputError& error) {
            const Text problem = current != nullptr ? Text::tr("layer \"%1\", object %3: %2")
                                                    : Text::tr("layer \"%1\": %2");
            throw InputError(problem.arg(excerpt(layer.name))
                                 .arg(error.message())
                                 .arg(current != nullptr ? excerpt(current->id) : ""));
        }
    }

    void addTiles(const TileData& tiles, Vec2 offset, bool isNamed) {
        if (!isNamed)
            return shapes_.leaveOut(Text::phrase("tile layers are left out unless picked: %1"));
        if (std::min(tileSize_.x, tileSize_.y) <= 0)
            throw InputError(Text::tr("the tiles need a width and a height above 0"));
        Path outline = outlineOf(tiles, cells_);
        if (!outline.empty())
            shapes_.add(std::move(outline), {tileSize_.x, 0, 0, tileSize_.y, offset.x, offset.y});
    }

    Vec2 tileSize_;
    Test isMeant_;
    ShapeList shapes_;
    std::int64_t cells_ = 0;
};

void listLayers(const std::vector<MapLayer>& layers, int depth, bool isVisible,
                std::vector<Layer>& found) {
    for (const MapLayer& layer : layers) {
        if (layer.kind == MapLayer::Kind::Image) continue;
        found.push_back({layer.name, layer.id, depth, isVisible && layer.isVisible,
                         layer.kind == MapLayer::Kind::Tiles});
        listLayers(layer.layers, depth + 1, isVisible && layer.isVisible, found);
    }
}

class MapLevel final : public Level {
public:
    explicit MapLevel(TiledMap map) : map_(std::move(map)) {}

    [[nodiscard]] std::vector<Layer> layers() const override {
        std::vector<Layer> found;
        listLayers(map_.layers, 0, true, found);
        return found;
    }

    [[nodiscard]] LevelGround ground(const std::optional<std::string>& layer) const override {
        const std::vector<Layer> known = layers();
        const bool isName = layer && std::ranges::count(known, *layer, &Layer::name) > 0;
        if (layer &&
            (layer->empty() || (!isName && std::ranges::count(known, *layer, &Layer::id) == 0)))
            refuseLayer(*layer, known);
        LayerTaker taker(map_.tileSize, [&](const MapLayer& candidate) {
            return layer == (isName ? candidate.name : candidate.id);
        });
        taker.visit(map_.layers, {}, !layer);
        return taker.take();
    }

private:
    TiledMap map_;
};

}  // namespace

std::unique_ptr<const Level> levelOfMap(TiledMap map) {
    if (!map.orientation.empty() && map.orientation != "orthogonal")
        throw InputError(Text::tr("the map is %1, and only orthogonal maps are read")
                             .arg(excerpt(map.orientation)));
    return std::make_unique<MapLevel>(std::move(map));
}

}  // namespace hillhop::levels
