#include "core/io/levels/tiled/tileset.hpp"

#include <glm/common.hpp>

#include "core/io/levels/tiled/objects.hpp"

namespace hillhop::levels {
namespace {

Vec2 anchorOf(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

}  // namespace

Tileset::Tileset(const XmlElement& tileset)
    : size_(pairIn(tileset, "tilewidth", "tileheight")),
      anchor_(anchorOf(tileset.attribute("objectalignment"))),
      fillsCell_(tileset.attribute("tilerendersize") == "grid") {
    for (const XmlElement& child : tileset.children) {
        if (child.name == "tileoffset") offset_ = pairIn(child, "x", "y");
        if (child.name == "tile") addTile(child);
    }
}

void Tileset::addTile(const XmlElement& element) {
    // In a collection of images each tile has a size of its own, and may be a part of its image.
    Tile tile{pairIn(element, "width", "height"), traitsOf(element)};
    const XmlElement* image = element.child("image");
    if (tile.size == Vec2())
        tile.size = image != nullptr ? pairIn(*image, "width", "height")
                                     : pairIn(element, "imagewidth", "imageheight");
    if (const XmlElement* shapes = element.child("objectgroup")) {
        for (const XmlElement& object : shapes->children) {
            if (object.name != "object") continue;
            const Path path = transformed(pathOf(object), placingOf(object));
            if (strokesIn(path) > 0) tile.shapes.push_back({path, traitsOf(object, tile.traits)});
        }
    }
    isTelling_ = isTelling_ || !tile.shapes.empty() || tile.traits != Traits();
    tiles_[static_cast<std::uint32_t>(wholeIn(element, "id"))] = std::move(tile);
}

Vec2 Tileset::sizeOf(std::uint32_t id, Vec2 cell) const {
    const auto tile = tiles_.find(id);
    for (const Vec2 size : {tile != tiles_.end() ? tile->second.size : Vec2(), size_, cell}) {
        if (size.x > 0 && size.y > 0) return size;
    }
    return {1, 1};
}

std::vector<TilePart> Tileset::filling(const Rect& box, std::uint32_t id, Gid gid, Vec2 own) const {
    const auto tile = tiles_.find(id);
    if (tile == tiles_.end() || tile->second.shapes.empty())
        return {{rectangleOf(box), tile != tiles_.end() ? tile->second.traits : Traits(),
                 LevelShape::Source::TilePicture}};
    const Transform flip = gid.flip();
    const Transform placing = Transform::shift(box.centre()) *
                              Transform::scale(box.size() / glm::abs(flip(own))) * flip *
                              Transform::shift(-own / 2.0);
    std::vector<TilePart> parts = tile->second.shapes;
    for (TilePart& part : parts) part.path = transformed(std::move(part.path), placing);
    return parts;
}

std::vector<TilePart> Tileset::inCell(std::uint32_t id, Gid gid, Vec2 cell) const {
    // A large tile stands on the bottom left corner of its cell.
    const Vec2 own = sizeOf(id, cell);
    const Vec2 size = fillsCell_ ? cell : glm::abs(gid.flip()(own));
    const Vec2 foot = Vec2(0, cell.y) + offset_;
    return filling({{foot.x, foot.x + size.x}, {foot.y - size.y, foot.y}}, id, gid, own);
}

std::vector<TilePart> Tileset::asObject(std::uint32_t id, Gid gid, Vec2 size, Vec2 cell) const {
    const Vec2 own = sizeOf(id, cell);
    if (size.x <= 0 || size.y <= 0) size = own;
    const Vec2 corner = offset_ * size / own - anchor_ * size;
    return filling({{corner.x, corner.x + size.x}, {corner.y, corner.y + size.y}}, id, gid, own);
}

}  // namespace hillhop::levels
