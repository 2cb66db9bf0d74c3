#include "core/jump/settings.hpp"

#include "core/params/binder.hpp"
#include "core/sim/model/common_params.hpp"

namespace hillhop::jump {
namespace {

constexpr Interval kSize{1, 5000};
constexpr Interval kReach{0, 1e5};

std::vector<Option> directions() {
    return {{"right", Text::tr("Right")}, {"left", Text::tr("Left")}};
}

void describeBox(Binder& bind, BoxSettings& box) {
    const Param coordinate{.unit = Unit::Drop, .valid = {-5000, 5000}, .slider = {-150, 150}};
    bind.group(Text::tr("Box"));
    bind.points(box.corners, {.key = "box.region",
                              .label = Text::tr("Corner"),
                              .help = Text::tr("None, or the top's four corners on screen from its "
                                               "centre: top, right, bottom, left."),
                              .valid = {0, 4},
                              .fields = pointFields(coordinate),
                              .isMain = true});
    bind.usedIf(box.corners.empty());
    bind.number(
        box.length,
        {.key = "box.length",
         .label = Text::tr("Box length"),
         .help = Text::tr("A box's size along R, the ground axis that runs up to the right."),
         .unit = Unit::Pixels,
         .valid = kSize,
         .slider = {10, 200},
         .isMain = true});
    bind.number(
        box.width,
        {.key = "box.width",
         .label = Text::tr("Box width"),
         .help = Text::tr("A box's size along L, the ground axis that runs up to the left."),
         .unit = Unit::Pixels,
         .valid = kSize,
         .slider = {10, 200},
         .isMain = true});
    bind.usedIf(true);
    bind.number(box.height, {.key = "box.height",
                             .label = Text::tr("Box height"),
                             .help = Text::tr("From the floor to the top of a box."),
                             .unit = Unit::Pixels,
                             .valid = kSize,
                             .slider = {5, 200},
                             .isMain = true});
}

void describePiece(Binder& bind, PieceSettings& piece) {
    bind.group(Text::tr("Piece"));
    bind.number(piece.radius,
                {.key = "piece.radius",
                 .label = Text::tr("Piece radius"),
                 .help = Text::tr(
                     "Of the piece's foot, r. Less than this beyond an edge, the piece topples."),
                 .unit = Unit::Pixels,
                 .valid = {0.5, 500},
                 .slider = {4, 80},
                 .isMain = true});
    bind.number(piece.height, {.key = "piece.height",
                               .label = Text::tr("Piece height"),
                               .help = Text::tr("How tall the piece is."),
                               .unit = Unit::Pixels,
                               .valid = kSize,
                               .slider = {20, 220}});
}

void describeFirstJump(Binder& bind, JumpSettings& jump) {
    bind.group(Text::tr("First jump"));
    bind.choice(jump.direction, {.key = "jump.direction",
                                 .label = Text::tr("Jump direction"),
                                 .help = Text::tr("The way to the first target."),
                                 .timing = Timing::FromStart,
                                 .options = directions(),
                                 .isMain = true});
    bind.number(
        jump.gap,
        {.key = "jump.gap",
         .label = Text::tr("Gap to the first box"),
         .help = Text::tr("From the centre of the start box to the centre of the first target."),
         .unit = Unit::Pixels,
         .valid = kReach,
         .slider = {80, 450},
         .timing = Timing::FromStart,
         .isMain = true});
    bind.number(jump.distance,
                {.key = "jump.distance",
                 .label = Text::tr("Jump distance"),
                 .help = Text::tr("How far the piece flies. At 0 it waits for the player."),
                 .unit = Unit::Pixels,
                 .valid = kReach,
                 .slider = {0, 450},
                 .timing = Timing::FromStart,
                 .isMain = true});
    bind.number(jump.offset, {.key = "jump.offset",
                              .label = Text::tr("Sideways offset"),
                              .help = Text::tr("How far it strays along the other axis."),
                              .unit = Unit::Pixels,
                              .valid = {-1e5, 1e5},
                              .slider = {-150, 150},
                              .timing = Timing::FromStart,
                              .isMain = true});
}

void describeFlight(Binder& bind, JumpSettings& jump) {
    bind.group(Text::tr("Flight"));
    bind.number(jump.height, {.key = "jump.height",
                              .label = Text::tr("Arc height"),
                              .help = Text::tr("How high the foot rises above the tops."),
                              .unit = Unit::Pixels,
                              .valid = kReach,
                              .slider = {0, 300}});
    bind.integer(jump.flightFrames, {.key = "jump.flight_frames",
                                     .label = Text::tr("Flight time"),
                                     .help = Text::tr("How many frames a flight takes."),
                                     .unit = Unit::Frames,
                                     .valid = {1, 10000},
                                     .slider = {10, 100}});
    bind.number(jump.rate,
                {.key = "jump.rate",
                 .label = Text::tr("Charge rate"),
                 .help = Text::tr("The distance gained for each frame that the button is held."),
                 .unit = Unit::Speed,
                 .valid = {0.01, 1e4},
                 .slider = {1, 20},
                 .isMain = true});
    bind.number(jump.max, {.key = "jump.max",
                           .label = Text::tr("Longest jump"),
                           .help = Text::tr("No charge jumps further than this."),
                           .unit = Unit::Pixels,
                           .valid = {1, 1e5},
                           .slider = {100, 1000}});
}

/// In the order of BoxField.
std::vector<Param> boxFields() {
    const auto size = [](std::string_view key, Text label, Text help, Interval valid) {
        return Param{.key = key,
                     .label = std::move(label),
                     .help = std::move(help),
                     .unit = Unit::Pixels,
                     .valid = valid,
                     .fallback = kLeftOut};
    };
    return {size("gap", Text::tr("Gap"), Text::tr("From the centre of the box before."), kReach),
            {.key = "direction",
             .label = Text::tr("Direction"),
             .help = Text::tr("The way from the box before."),
             .valid = {0, 1},
             .options = directions(),
             .fallback = kLeftOut,
             .type = ParamType::Choice},
            size("length", Text::tr("Length"), Text::tr("Its size along R."), kSize),
            size("width", Text::tr("Width"), Text::tr("Its size along L."), kSize)};
}

void describeCourse(Binder& bind, CourseSettings& course) {
    bind.group(Text::tr("Course"));
    bind.integer(
        course.seed,
        seedParam("course.seed", Text::tr("Decides the gaps and turns of the boxes to come.")));
    bind.number(
        course.gaps.from,
        {.key = "course.gap_min",
         .label = Text::tr("Shortest gap to the next box"),
         .help = Text::tr("The shortest gap to a new target. It grows if the boxes would touch."),
         .unit = Unit::Pixels,
         .valid = kReach,
         .slider = {80, 450}});
    bind.number(course.gaps.to, {.key = "course.gap_max",
                                 .label = Text::tr("Longest gap to the next box"),
                                 .help = Text::tr("The longest gap to a new target."),
                                 .unit = Unit::Pixels,
                                 .valid = kReach,
                                 .slider = {80, 450},
                                 .closesRange = true,
                                 .rangeLabel = Text::tr("Next gaps")});
    bind.number(course.shrink,
                {.key = "course.shrink",
                 .label = Text::tr("Shrinking"),
                 .help = Text::tr(
                     "The share by which each target is shorter and narrower than the one before."),
                 .valid = {0, 1},
                 .slider = {0, 0.2},
                 .isMain = true,
                 .sinceFormat = 3});
    bind.number(course.leastSize, {.key = "course.size_min",
                                   .label = Text::tr("Smallest box"),
                                   .help = Text::tr("No length or width shrinks below this."),
                                   .unit = Unit::Pixels,
                                   .valid = kSize,
                                   .slider = {5, 100},
                                   .sinceFormat = 3});
    bind.records(
        course.boxes,
        {.key = "course.boxes",
         .label = Text::tr("Box"),
         .help = Text::tr("The targets after the first. What an entry leaves out is generated."),
         .valid = {0, 1000},
         .timing = Timing::FromStart,
         .fields = boxFields(),
         .isMain = true,
         .firstNumber = kFirstListed,
         .sinceFormat = 3});
}

}  // namespace

std::optional<double> CourseSettings::listed(std::int64_t number, BoxField field) const {
    if (number < kFirstListed || number > lastListed()) return std::nullopt;
    const double cell =
        boxes[static_cast<std::size_t>(number - kFirstListed)][static_cast<std::size_t>(field)];
    return cell != kLeftOut ? std::optional(cell) : std::nullopt;
}

Region Settings::topOf(std::int64_t number) const {
    const double share =
        std::pow(1 - course.shrink, static_cast<double>(std::max<std::int64_t>(0, number - 1)));
    const auto sizeOf = [&](double full, BoxField field) {
        return course.listed(number, field)
            .value_or(std::max(full * share, std::min(full, course.leastSize)));
    };
    if (box.corners.empty())
        return Region::rectangle(sizeOf(box.length, BoxField::Length),
                                 sizeOf(box.width, BoxField::Width));
    Region region;
    for (std::size_t i = 0; i < region.corners.size(); ++i)
        region.corners.at(i) = {box.corners[i][0], box.corners[i][1]};
    const Vec2 full = region.size();
    // A flat region has no scale, and is refused by `check`.
    if (full.x == 0 || full.y == 0) return region;
    return region.resized({sizeOf(full.x, BoxField::Length), sizeOf(full.y, BoxField::Width)});
}

void describe(Binder& bind, Settings& settings) {
    describeFirstJump(bind, settings.jump);
    describeBox(bind, settings.box);
    describePiece(bind, settings.piece);
    bind.models();
    describeFlight(bind, settings.jump);
    describeCourse(bind, settings.course);
    bind.group(Text::tr("Playback"));
    bind.number(settings.frameMillis, frameMillisParam());

    bind.group(Text::tr("Units"));
    bind.number(settings.metre, metreParam());
}

}  // namespace hillhop::jump
