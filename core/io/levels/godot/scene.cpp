#include "core/io/levels/godot/scene.hpp"

#include "core/io/levels/godot/tile_map.hpp"

namespace hillhop::levels {
namespace godot {
namespace {

Transform localTransformOf(const Properties& node) {
    if (const std::optional<Value> matrix = node.find("transform");
        matrix && matrix->text.starts_with("Transform2D")) {
        const std::vector<Vec2> columns = matrix->points();
        if (columns.size() != 3) matrix->refuse();
        return {columns[0], columns[1], columns[2]};
    }
    const double angle = node.number("rotation", radians(node.number("rotation_degrees", 0)));
    const Vec2 scale = node.vector("scale", {1, 1});
    return {rotated({scale.x, 0}, angle), rotated({0, scale.y}, angle + node.number("skew", 0)),
            node.vector("position", {})};
}

BodyType bodyTypeOf(const Node& node) {
    const std::string_view type = node.type;
    if (type == "Area2D") return BodyType::Sensor;
    if (type == "StaticBody2D") return BodyType::Static;
    if (type == "AnimatableBody2D" || type == "CharacterBody2D" || type == "KinematicBody2D")
        return BodyType::Kinematic;
    if (type != "RigidBody2D") return BodyType::Unknown;
    // Godot 3's modes are rigid, static, character and kinematic.
    const double mode = node.isGodot4 ? 0 : node.properties.number("mode", 0);
    if (mode == 1) return BodyType::Static;
    return mode == 3 || node.properties.truth("freeze", false) ? BodyType::Kinematic
                                                               : BodyType::Dynamic;
}

/// The defaults are Godot's, which leaves them out of a file.
Path pathOf(const Resource& shape, bool isGodot4) {
    constexpr double kEndless = 10'000;
    const auto& [type, values] = shape;
    const double radius = values.number("radius", 10);
    if (type == "RectangleShape2D")
        return rectangleOf(
            Rect::around({}, values.vector("extents", values.vector("size", {20, 20}) / 2.0)));
    if (type == "CircleShape2D") return ellipseIn(Rect::around({}, Vec2(radius)));
    if (type == "CapsuleShape2D") {
        // Godot 3's height leaves out the two caps.
        const double half =
            isGodot4 ? values.number("height", 30) / 2 : values.number("height", 20) / 2 + radius;
        return capsuleIn(Rect::around({}, {radius, std::max(half, radius)}));
    }
    if (type == "SegmentShape2D")
        return linesThrough(std::array{values.vector("a", {}), values.vector("b", {0, 10})}, false);
    if (type == "SeparationRayShape2D" || type == "RayShape2D")
        return linesThrough(std::array{Vec2(), Vec2(0, values.number("length", 20))}, false);
    if (type == "WorldBoundaryShape2D" || type == "LineShape2D") {
        const Vec2 normal = unitOr(values.vector("normal", kUp), kUp);
        const Vec2 foot = values.number("distance", values.number("d", 0)) * normal;
        return linesThrough(std::array{foot - kEndless * quarterTurn(normal),
                                       foot + kEndless * quarterTurn(normal)},
                            false);
    }
    if (const std::optional<Value> points = values.find("points"))
        return linesThrough(points->points(), true);
    Path path;
    const std::vector<Vec2> ends = values.find("segments").value_or(Value()).points();
    for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
        if (path.empty() || path.back().strokes.back().to != ends[i]) path.push_back({ends[i]});
        path.back().strokes.push_back({.to = ends[i + 1]});
    }
    return path;
}

class SceneReader {
public:
    explicit SceneReader(LinkedFiles& files) : files_(files), project_(files, level_.omissions) {}

    Level read(std::string text) {
        const Node root = project_.treeOf(std::move(text));
        add(root, root, {}, {});
        level_.source = project_.source();
        return std::move(level_);
    }

private:
    /// A node that still has the name of its type goes by its parent's.
    static Traits traitsOf(const Node& node, const Node& parent) {
        const Node& named = node.name == node.type ? parent : node;
        Traits traits{.className = named.className, .body = bodyTypeOf(node)};
        traits.addName(named.name);
        for (const std::string_view group : node.groups) traits.addName(group);
        return traits;
    }

    void add(const Node& node, const Node& parent, const Transform& around,
             std::optional<std::size_t> layer) {
        // These have no place of their own, and their children start from the origin.
        const bool isPlaceless = node.type == "Node" || node.type == "CanvasLayer";
        const Transform placing =
            isPlaceless ? Transform()
                        : (node.properties.truth("top_level", false) ? Transform() : around) *
                              localTransformOf(node.properties);
        const std::size_t layers = level_.layers.size();
        const std::size_t shapes = level_.shapes.size();
        const std::size_t tileLayers = tileLayers_;
        const std::optional<std::size_t> outer = layer;
        // A level's own name says nothing of what is in it.
        if (&node != &parent || bodyTypeOf(node) != BodyType::Unknown) {
            layer = layers;
            level_.layers.push_back({.name = std::string(node.name),
                                     .parent = outer,
                                     .isListed = node.name != node.type || !outer});
        }

        if (bodyTypeOf(node) != BodyType::Unknown)
            addBody(node, traitsOf(node, parent), placing, layer);
        if (node.type == "TileMap" || node.type == "TileMapLayer") addTileMap(node, placing, layer);
        if (node.type == "Marker2D" || node.type == "Position2D" ||
            (node.type.empty() && !node.className.empty())) {
            level_.shapes.push_back(
                {outlineOf(pointAt({}), placing), traitsOf(node, parent), layer});
            level_.shapes.back().traits.body = BodyType::Sensor;
        }
        for (const Node& child : node.children) add(child, node, placing, layer);
        if (level_.shapes.size() == shapes && tileLayers_ == tileLayers)
            level_.layers.resize(layers);
    }

    void addBody(const Node& body, Traits traits, const Transform& placing,
                 std::optional<std::size_t> layer) {
        takeMaterial(project_.resourceOf(body.properties.find("physics_material_override")),
                     traits);
        for (const Node& child : body.children) {
            const Properties& values = child.properties;
            if ((child.type != "CollisionShape2D" && child.type != "CollisionPolygon2D") ||
                values.truth("disabled", false))
                continue;
            Path path;
            if (const std::optional<Resource> shape = project_.resourceOf(values.find("shape")))
                path = pathOf(*shape, child.isGodot4);
            if (const std::optional<Value> polygon = values.find("polygon")) {
                std::vector<Vec2> corners = polygon->points();
                const bool isHollow = values.number("build_mode", 0) == 1 && !corners.empty();
                if (isHollow) corners.push_back(corners.front());
                path = linesThrough(corners, !isHollow);
            }
            files_.countElements(strokesIn(path) / 4);
            const Transform own = placing * localTransformOf(values);
            level_.shapes.push_back({outlineOf(std::move(path), own), traits, layer});
            if (values.truth("one_way_collision", false))
                level_.shapes.back().traits.passTowards(own.turned(kUp));
        }
    }

    void addTileMap(const Node& map, const Transform& placing, std::optional<std::size_t> layer) {
        if (!map.isGodot4)
            return level_.omissions.add(
                Text::phrase(
                    "Godot 3's tile maps are left out: %2; convert the project in Godot 4"),
                map.name);
        const Properties& values = map.properties;
        const std::optional<Resource> tileSet = project_.resourceOf(values.find("tile_set"));
        if (!tileSet || !values.truth("collision_enabled", true) || !values.truth("enabled", true))
            return;
        for (const auto& [key, cells] : values.values) {
            // A TileMap has several layers, as in layer_0/tile_data.
            const std::string own(key.substr(0, key.find('/') + 1));
            if ((key != "tile_map_data" && !key.ends_with("/tile_data")) ||
                !values.truth(own + "enabled", true))
                continue;
            const std::string_view name = own.empty() ? "" : values.word(own + "name");
            files_.countElements(tileSet->properties.values.size());
            level_.layers.push_back(
                {.name = std::string(name),
                 .parent = layer,
                 .isListed = !name.empty(),
                 .tiles = tilesOf(cells, *tileSet, placing, project_, level_.omissions),
                 .hasTellingTiles = true});
            ++tileLayers_;
        }
    }

    Level level_;
    LinkedFiles& files_;
    Project project_;
    std::size_t tileLayers_ = 0;
};

}  // namespace
}  // namespace godot

Level levelOfGodotScene(std::string text, LinkedFiles& files) {
    return godot::SceneReader(files).read(std::move(text));
}

}  // namespace hillhop::levels
