#pragma once

#include <map>

#include "core/adapters/levels/codecs.hpp"
#include "core/io/levels/tile_layer.hpp"

namespace hillhop::levels {

/// A tile's number in a map, with the flags that flip it.
struct Gid {
    std::uint32_t bits = 0;

    [[nodiscard]] std::uint32_t number() const { return bits & 0x0FFF'FFFFU; }
    [[nodiscard]] Transform flip() const {
        return Transform::flip((bits & 0x2000'0000U) != 0, (bits & 0x8000'0000U) != 0,
                               (bits & 0x4000'0000U) != 0);
    }
};

class Tileset {
public:
    /// One whose file is missing. Each of its tiles fills a cell.
    Tileset() = default;
    /// Throws an InputError.
    explicit Tileset(const XmlElement& tileset);

    /// Whether any tile has a collision shape, a class or a property that matters.
    [[nodiscard]] bool isTelling() const { return isTelling_; }

    /// The shapes of a tile in a layer, from the top left of its cell.
    [[nodiscard]] std::vector<TilePart> inCell(std::uint32_t id, Gid gid, Vec2 cell) const;
    /// The shapes of a tile object, from its anchor. A `size` of 0 is the tile's own.
    [[nodiscard]] std::vector<TilePart> asObject(std::uint32_t id, Gid gid, Vec2 size,
                                                 Vec2 cell) const;

private:
    struct Tile {
        Vec2 size{};
        Traits traits{};
        std::vector<TilePart> shapes{};
    };

    void addTile(const XmlElement& element);
    [[nodiscard]] Vec2 sizeOf(std::uint32_t id, Vec2 cell) const;
    /// The tile, flipped and stretched to fill `box`.
    [[nodiscard]] std::vector<TilePart> filling(const Rect& box, std::uint32_t id, Gid gid,
                                                Vec2 own) const;

    Vec2 size_{};
    Vec2 offset_{};
    Vec2 anchor_{0, 1};  ///< of a tile object, in shares of its size
    bool fillsCell_ = false;
    bool isTelling_ = false;
    std::map<std::uint32_t, Tile> tiles_;
};

}  // namespace hillhop::levels
