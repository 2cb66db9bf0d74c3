#include "levels/shape_list.hpp"

#include "core/base/errors.hpp"
#include "levels/shapes.hpp"

namespace hillhop::levels {

namespace {

bool hasLength(const Subpath& subpath) {
    return std::ranges::any_of(subpath.strokes, [&](const Stroke& stroke) {
        return stroke.to != subpath.start || (stroke.kind == StrokeKind::Bezier &&
                                              (stroke.out != stroke.to || stroke.in != stroke.to));
    });
}

}  // namespace

void checkStrokes(std::size_t count) {
    if (count > kMostStrokes) refuseTooManyStrokes();
}

void ShapeList::add(Path path, const QTransform& transform, std::string_view data) {
    const bool isMoved = transform != QTransform();
    if (isMoved) path = transformed(std::move(path), transform);
    if (std::ranges::none_of(path, hasLength)) {
        leaveOut(Text::phrase("shapes with no size are left out: %1"));
        return;
    }
    checkStrokes(strokes_ += strokesIn(path));
    paths_.push_back({isMoved || data.empty() ? SharedPath(std::move(path))
                                              : SharedPath::parse(std::string(data))});
}

void ShapeList::leaveOut(Phrase note, std::size_t count) {
    if (count == 0) return;
    const auto known = std::ranges::find_if(leftOut_, [&](const auto& entry) {
        return std::string_view(entry.first.source) == note.source;
    });
    (known == leftOut_.end() ? leftOut_.emplace_back(note, 0) : *known).second += count;
}

LevelGround ShapeList::take() {
    LevelGround ground{Paths(std::move(paths_))};
    Text problem = Text::tr("there is no shape to make ground of");
    for (const auto& [note, count] : leftOut_) {
        ground.notes.push_back(Text(note).arg(static_cast<double>(count)));
        problem = Text::tr("%1; %2").arg(problem).arg(ground.notes.back());
    }
    if (ground.paths.size() == 0) throw InputError(problem);
    return ground;
}

}  // namespace hillhop::levels
