#pragma once

#include <QTransform>

#include "core/base/path_data.hpp"
#include "levels/level.hpp"

namespace hillhop::levels {

/// Gathers a level's shapes as path data, within a scene's limits, and counts what is left out.
class ShapeList {
public:
    /// `data` is the path's own text, if it has one, which is kept if `transform` is the identity.
    /// Throws an InputError past a limit.
    void add(Path path, const QTransform& transform, std::string_view data = {});
    /// `note` has the count as its %1.
    void leaveOut(Phrase note, std::size_t count = 1);

    /// Throws an InputError, with the notes, if there is no shape.
    LevelGround take();

private:
    std::vector<GroundPath> paths_;
    std::size_t strokes_ = 0;
    std::vector<std::pair<Phrase, std::size_t>> leftOut_;
};

/// Throws an InputError if a scene could not hold this many strokes.
void checkStrokes(std::size_t count);

}  // namespace hillhop::levels
