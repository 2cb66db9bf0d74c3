#pragma once

#include <array>

#include "core/terrain/paths/editing/drawing.hpp"

namespace hillhop::editing {

/// Writes revisions of one drawing as path data. The moves of a drag splice the same edges, so
/// after the first it writes only the pieces of text that hold those.
class Reviser {
public:
    /// The drawing must outlive it.
    explicit Reviser(const Drawing& drawing) : drawing_(drawing), written_(drawing.texts()) {}

    /// Paths that the revision does not touch keep their text.
    [[nodiscard]] Texts revised(const Revision& revision);

private:
    /// The numbers of a splice that decide where each edge is written.
    using Layout = std::array<std::size_t, 5>;

    [[nodiscard]] bool changes(const Revision& revision, std::size_t path) const;
    [[nodiscard]] Texts::Pieces rewritten(const Revision& revision, std::size_t path);
    [[nodiscard]] Texts patched(const Splice& splice) const;

    const Drawing& drawing_;
    Texts written_;
    // Of the splice that `written_` came from, if it did.
    std::optional<Layout> layout_;
    std::size_t path_ = 0;
    std::size_t firstPiece_ = 0;  ///< of its route
};

}  // namespace hillhop::editing
