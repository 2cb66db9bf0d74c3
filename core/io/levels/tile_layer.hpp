#pragma once

#include <map>

#include "core/io/levels/level.hpp"

namespace hillhop::levels {

/// One shape of a tile, from the top left of its cell.
struct TilePart {
    Path path;
    Traits traits{};
    LevelShape::Source source = LevelShape::Source::TileShape;
};

/// Joins the tiles of a layer into as few outlines as it can.
///
/// A polygon that has its cell to itself cannot overlap another. Each adds its edges, all
/// clockwise, and those along the grid cancel where two tiles meet. What is left closes into
/// outlines and holes.
class TileLayer {
public:
    /// With `joinsPictures`, a tile that has no collision shape joins those that have one.
    explicit TileLayer(Vec2 cell, bool joinsPictures = false)
        : cell_(cell), joinsPictures_(joinsPictures) {}

    /// Puts a tile in a cell. `parts` is asked once for each `key`. Throws an InputError past the
    /// limit on strokes.
    template <class Parts>
    void add(std::int64_t column, std::int64_t row, std::uint64_t key, const Parts& parts) {
        auto known = tiles_.find(key);
        if (known == tiles_.end()) known = tiles_.emplace(key, prepared(parts())).first;
        add(Vec2(column, row) * cell_, known->second);
    }

    [[nodiscard]] std::vector<LevelShape> take(const Transform& transform);

private:
    /// The shapes that have the same traits.
    struct Group {
        /// For each axis, by the line and then the place on it: the edges along the axis that start
        /// there, less those that end there.
        std::array<std::map<std::pair<double, double>, int>, 2> starts{};
        std::vector<std::pair<Vec2, Vec2>> slopes{};
        std::vector<Path> others{};
        std::optional<Rect> run{};  ///< of full cells in a row, not yet added
        LevelShape::Source source = LevelShape::Source::TilePicture;

        void addPolygon(std::span<const Vec2> corners, Vec2 shift);
        void endRun();
        [[nodiscard]] Path outlines() const;
    };
    struct Prepared {
        Group* group = nullptr;
        Path path{};                  ///< if it cannot be joined
        std::vector<Vec2> polygon{};  ///< if it can
        bool isFull = false;
    };

    std::vector<Prepared> prepared(std::vector<TilePart> parts);
    void add(Vec2 corner, const std::vector<Prepared>& parts);

    Vec2 cell_;
    bool joinsPictures_;
    /// By their traits, and whether they are solid.
    std::map<std::pair<Traits, bool>, Group> groups_;
    std::map<std::uint64_t, std::vector<Prepared>> tiles_;
    std::size_t strokes_ = 0;  ///< of slopes and others
};

/// Adds to a running total of cells. Throws an InputError past the limit.
void countCells(std::int64_t& cells, std::int64_t more);

}  // namespace hillhop::levels
