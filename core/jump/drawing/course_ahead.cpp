#include "core/jump/drawing/course_ahead.hpp"

#include "core/jump/fairness.hpp"
#include "core/params/wording.hpp"

namespace hillhop::jump {
namespace {

/// Binds a drag to one field of a box. The field is written into the list as the drag begins.
void bindField(Handle& handle, const World& world, const Box& box, BoxField field, double value,
               Vec2 gradient) {
    const auto row = static_cast<std::size_t>(box.number - kFirstListed);
    const Rows list = handle.initialRows.value_or(world.course.boxes).padded(row + 1, kLeftOut);
    std::vector<double> cells(list[row].begin(), list[row].end());
    cells.at(static_cast<std::size_t>(field)) = value;
    handle.initialRows = list.spliced(row, 1, cells);
    handle.bindings.push_back({{world.values.address("course.boxes").param,
                                ListCell{row, static_cast<std::size_t>(field)}},
                               gradient});
}

}  // namespace

CourseAhead::CourseAhead(const PieceModel& model, const DrawRequest& request)
    : model_(model), pixel_(request.pixel) {
    const World& world = model.world();
    const Course& course = model.game().course;
    leaps_ = course.leapsUpTo(
        world, std::max(course.reached() + kJumpsAhead, world.course.lastListed() + 1));
    std::erase_if(leaps_, [&](const Leap& leap) {
        const double reach = length(leap.target.top.size()) + world.box.height;
        return !request.visible.grown(reach).contains(leap.target.centre);
    });
}

std::vector<Leap> CourseAhead::laterLeaps() const {
    std::vector<Leap> later(leaps_.rbegin(), leaps_.rend());
    std::erase(later, model_.nextLeap());
    return later;
}

Picture CourseAhead::labels() const {
    constexpr double kWidestPixelForSizes = 3;
    const std::unique_ptr<PieceModel> spare = model_.copy();
    if (spare) spare->standAtStart();
    Picture picture;
    for (const Leap& leap : leaps_) {
        const auto& [number, centre, top] = leap.target;
        while (spare && spare->game().course.reached() < leap.start.number) spare->skipBox();
        const bool isImpossible = spare && !isInReach(*spare);
        Text words = Text::verbatim(std::to_string(number));
        if (isImpossible) {
            words = Text::tr("%1: no hold lands here").arg(words);
        } else if (pixel_ < kWidestPixelForSizes) {
            words = Text::tr("%1: gap %2").arg(words).arg(quantity(leap.gap(), Unit::Pixels, 0));
        }
        // The side that faces away from the jump is free.
        const Vec2 corner = top.corners[leap.direction == Direction::Right ? 1 : 3];
        picture.add(isImpossible ? Role::Band : Role::Guide,
                    shape::Label{centre + corner - kUp * model_.world().box.height, words, corner});
    }
    return picture;
}

std::vector<Handle> CourseAhead::handles() const {
    const World& world = model_.world();
    std::vector<Handle> handles;
    for (const Leap& leap : leaps_) {
        const Box& box = leap.target;
        if (box.number < kFirstListed) continue;
        const auto add = [&](Vec2 offset, const Text& hint) -> Handle& {
            return handles.emplace_back(Handle{.at = box.centre + offset,
                                               .hint = hint.arg(static_cast<double>(box.number))});
        };
        const Vec2 size = box.top.size();
        // Both axes rise by half of their length. The box changes sides above the one before it.
        Handle& whole = add({}, Text::tr("Drag box %1"));
        whole.radius = std::min(size.x, size.y) / 3;
        bindField(whole, world, box, BoxField::Gap, leap.gap(), {0, -2});
        bindField(whole, world, box, BoxField::Direction, static_cast<int>(leap.direction),
                  {-0.5 / (kCos30 * leap.gap()), 0});
        bindField(add(box.top.middleOf(BoxEdge::Left), Text::tr("Drag the length of box %1")),
                  world, box, BoxField::Length, size.x, -2.0 * gaugeOf(Direction::Right));
        bindField(add(box.top.middleOf(BoxEdge::Bottom), Text::tr("Drag the width of box %1")),
                  world, box, BoxField::Width, size.y, -2.0 * gaugeOf(Direction::Left));
    }
    return handles;
}

}  // namespace hillhop::jump
