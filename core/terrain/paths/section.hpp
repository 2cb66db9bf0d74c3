#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/terrain/paths/box_tree.hpp"
#include "core/terrain/paths/span.hpp"

namespace hillhop {

/// A span, with the unit tangents at its ends.
struct TracedSpan : Span {
    Vec2 leaving{};
    Vec2 arriving{};
};

/// Whether a path turns by over 20° from one span to the next.
inline bool isSharpCorner(const TracedSpan& before, const TracedSpan& after) {
    return dot(before.arriving, after.leaving) <= 0.94;
}

/// The spans of up to `kSectionStrokes` strokes of one subpath, and their index.
struct Section {
    std::vector<TracedSpan> spans{};
    std::vector<double> sizes{};           ///< of the spans, side by side for a quick sum
    std::vector<std::uint32_t> corners{};  ///< the spans but the first that follow a sharp corner
    BoxTree tree{};
    bool opens = false;   ///< its subpath
    bool closes = false;  ///< its subpath, which is a body
};

/// How far the tracing of a subpath has come.
struct Cursor {
    Vec2 start{};
    Vec2 at{};
};

/// One piece of path data as sections. Indexes share it for as long as the piece is unchanged.
class TracedPiece {
public:
    /// Unless it is the first of its path, a piece may go on with a subpath from `entry`. Throws an
    /// InputError for a mistake, or for more than `mostStrokes` or `mostSpans`.
    TracedPiece(std::string_view text, const Cursor& entry, bool isFirst, std::size_t mostStrokes,
                std::size_t mostSpans);

    [[nodiscard]] const std::vector<Section>& sections() const { return sections_; }
    [[nodiscard]] std::size_t strokeCount() const { return strokes_; }
    [[nodiscard]] std::size_t spanCount() const { return spans_; }
    /// Whether it would be traced the same from there.
    [[nodiscard]] bool follows(const Cursor& entry) const;
    /// Where the next piece goes on, after an `entry` that it follows.
    [[nodiscard]] Cursor exitFrom(const Cursor& entry) const;

private:
    Cursor entry_;
    Cursor exit_;
    std::vector<Section> sections_;
    std::size_t strokes_ = 0;
    std::size_t spans_ = 0;
};

}  // namespace hillhop
