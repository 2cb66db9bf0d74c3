#include "levels/shape_list.hpp"

#include <array>

#include "core/base/errors.hpp"
#include "levels/shapes.hpp"

namespace hillhop::levels {

namespace {

void checkRange(Vec2 point) {
    if (!kPathRange.contains(point.x) || !kPathRange.contains(point.y))
        throw InputError(Text::tr("a shape reaches too far; allowed: −1e9 to 1e9 px"));
}

bool hasLength(const Subpath& subpath) {
    return std::ranges::any_of(subpath.strokes, [&](const Stroke& stroke) {
        return stroke.to != subpath.start || (stroke.kind == StrokeKind::Bezier &&
                                              (stroke.out != stroke.to || stroke.in != stroke.to));
    });
}

}  // namespace

std::size_t strokesIn(const Path& path) {
    std::size_t count = 0;
    for (const Subpath& subpath : path) count += subpath.strokes.size();
    return count;
}

void checkStrokes(std::size_t count) {
    if (count > kMostStrokes)
        throw InputError(
            Text::tr("the paths have too many segments; allowed: %1").arg(kMostStrokes));
}

void ShapeList::add(Path path, const QTransform& transform, std::string_view data) {
    const bool isMoved = transform != QTransform();
    if (isMoved) path = transformed(std::move(path), transform);
    if (std::ranges::none_of(path, hasLength)) {
        leaveOut(Text::phrase("shapes with no size are left out: %1"));
        return;
    }
    checkStrokes(strokes_ += strokesIn(path));
    if (!isMoved && !data.empty()) {
        paths_.emplace_back(data);
        return;
    }
    for (const Subpath& subpath : path) {
        checkRange(subpath.start);
        for (const Stroke& stroke : subpath.strokes)
            std::ranges::for_each(std::array{stroke.to, stroke.out, stroke.in, stroke.radii},
                                  checkRange);
    }
    paths_.push_back(formatPathData(path));
}

void ShapeList::leaveOut(Phrase note, std::size_t count) {
    if (count == 0) return;
    const auto known = std::ranges::find_if(leftOut_, [&](const auto& entry) {
        return std::string_view(entry.first.source) == note.source;
    });
    (known == leftOut_.end() ? leftOut_.emplace_back(note, 0) : *known).second += count;
}

LevelGround ShapeList::take() {
    LevelGround ground{Texts(std::move(paths_))};
    Text problem = Text::tr("there is no shape to make ground of");
    for (const auto& [note, count] : leftOut_) {
        ground.notes.push_back(Text(note).arg(static_cast<double>(count)));
        problem = Text::tr("%1; %2").arg(problem).arg(ground.notes.back());
    }
    if (ground.paths.size() == 0) throw InputError(problem);
    return ground;
}

}  // namespace hillhop::levels
