#include "core/jump/course.hpp"

#include "core/base/errors.hpp"
#include "core/base/random.hpp"
#include "core/params/wording.hpp"

namespace hillhop::jump {
namespace {

/// The gap between boxes that would otherwise touch.
constexpr double kBreathingRoom = 10;

/// Over 1 if the boxes overlap, and 1 if they just touch.
double crowding(const Box& a, const Box& b) {
    return a.top.separationFrom(b.top, b.centre - a.centre);
}

Text leastGapOf(const Leap& leap) {
    const double needed = leap.start.top.separationFrom(leap.target.top, axisOf(leap.direction));
    return quantity(std::ceil(100 * (needed - kTie)) / 100, Unit::Pixels);
}

/// A generated gap keeps clear of the last few boxes, but a listed box can reach further.
void checkListedBoxes(const Settings& settings) {
    constexpr std::int64_t kBeyondList = 10;
    const std::int64_t last = settings.course.lastListed();
    std::vector<std::pair<Box, Rect>> placed;
    const auto place = [&](const Box& box) {
        Rect ground;
        for (const Vec2 corner : box.top.corners) ground.include(toGround(box.centre + corner));
        return placed.emplace_back(box, ground).second;
    };
    place({0, {}, settings.topOf(0)});
    for (const Leap& leap : Course(settings.jump).leapsUpTo(settings, last + kBeyondList)) {
        const Rect ground = place(leap.target);
        for (const auto& [earlier, itsGround] : std::span(placed).first(placed.size() - 1)) {
            if (!ground.overlaps(itsGround) || crowding(earlier, leap.target) <= 1 + kTie) continue;
            const Text problem =
                earlier == leap.start
                    ? Text::tr("box %1 overlaps box %2; allowed: a gap of at least %3")
                    : Text::tr("box %1 overlaps box %2");
            throw InputError("course.boxes", problem.arg(static_cast<double>(leap.target.number))
                                                 .arg(static_cast<double>(earlier.number))
                                                 .arg(leastGapOf(leap)));
        }
    }
}

}  // namespace

Course::Course(const JumpSettings& first)
    : direction_(first.direction), generated_(first.direction) {
    centres_[0] = first.gap * axisOf(first.direction);
}

std::size_t Course::standing() const {
    return std::min(static_cast<std::size_t>(reached_) + 2, centres_.size());
}

Box Course::boxAt(const Settings& settings, std::size_t age) const {
    const std::int64_t number = reached_ + 1 - static_cast<std::int64_t>(age);
    return {number, centres_.at(age), settings.topOf(number)};
}

std::vector<Box> Course::boxes(const Settings& settings) const {
    std::vector<Box> all(standing());
    for (std::size_t age = 0; age < all.size(); ++age) all[age] = boxAt(settings, age);
    return all;
}

std::vector<Leap> Course::leapsUpTo(const Settings& settings, std::int64_t last) const {
    std::vector<Leap> leaps;
    for (Course ahead = *this; ahead.reached_ < last; ahead.extend(settings))
        leaps.push_back(ahead.leap(settings));
    return leaps;
}

double Course::generatedGap(const Settings& settings, std::int64_t number) const {
    const Interval gaps = settings.course.gaps;
    const Vec2 axis = axisOf(direction_);
    const Region top = settings.topOf(number);
    double gap = gaps.from + RandomTable(settings.course.seed, 0)[number - 1] * gaps.size();
    const double touching = boxAt(settings, 0).top.separationFrom(top, axis);
    if (gap <= touching + kTie) gap = touching + kBreathingRoom;
    // A wide or skewed box can reach back past a turn.
    const auto touchesAny = [&] {
        for (std::size_t age = 0; age < standing(); ++age) {
            if (crowding(boxAt(settings, age), {number, centres_[0] + gap * axis, top}) >= 1)
                return true;
        }
        return false;
    };
    while (touchesAny()) gap += kBreathingRoom;
    return gap;
}

void Course::extend(const Settings& settings) {
    const std::int64_t number = reached_ + 2;
    const auto straight =
        1 + static_cast<std::int64_t>(3 * RandomTable(settings.course.seed, 1)[lastTurn_]);
    if (reached_ + 1 - lastTurn_ >= straight) {
        generated_ = turned(generated_);
        lastTurn_ = reached_ + 1;
    }
    const std::optional<double> way = settings.course.listed(number, BoxField::Direction);
    direction_ = way ? static_cast<Direction>(static_cast<int>(*way)) : generated_;
    const std::optional<double> listedGap = settings.course.listed(number, BoxField::Gap);
    const double gap = listedGap ? *listedGap : generatedGap(settings, number);

    ++reached_;
    std::shift_right(centres_.begin(), centres_.end(), 1);
    centres_[0] = centres_[1] + gap * axisOf(direction_);
}

void check(const Settings& settings) {
    const std::size_t corners = settings.box.corners.size();
    if (corners != 0 && corners != 4) {
        throw InputError("box.region", Text::tr("the list has %1 entries; allowed: %2")
                                           .arg(static_cast<double>(corners))
                                           .arg(Text::tr("four corners, or none")));
    }
    const Leap first = Course(settings.jump).leap(settings);
    const Region& top = first.start.top;
    within("box.region", [&] { top.check(); });
    if (settings.jump.gap < top.separationFrom(top, axisOf(first.direction)) - kTie) {
        throw InputError("jump.gap",
                         Text::tr("at %1 the boxes overlap; allowed: at least %2 with this box")
                             .arg(storedNumber(settings.jump.gap, Unit::Pixels))
                             .arg(leastGapOf(first)));
    }
    if (!settings.course.boxes.empty()) checkListedBoxes(settings);
}

}  // namespace hillhop::jump
