#include "core/scenes/hills/models/exact/rival_search.hpp"

#include "core/scenes/hills/models/exact/touch_search.hpp"

namespace hillhop::hills {

namespace {

/// A stretch of an arc, as a path to sweep along. Its own parameter starts at 0.
struct ContactPath {
    const Track& track;
    const Motion& start;
    const Series& advance;
    Interval range;

    [[nodiscard]] Seat seat(double at) const {
        Seat seat = start.seat;
        seat.place += Powers(range.from + at).of(advance);
        return seat;
    }
    [[nodiscard]] Vec2 centre(double at) const { return track.footing(seat(at)).centre; }
    [[nodiscard]] bool isBrief(double from, double to) const {
        return to - from < range.size() / 1024;
    }
    [[nodiscard]] double sag(double from, double to) const {
        return track.sag(track.footing(seat(from)), track.footing(seat(to)));
    }
    [[nodiscard]] double apart(double at, double reach) const {
        const std::optional<Foot> found = foot(at, reach);
        return found ? found->distance : reach;
    }
    [[nodiscard]] std::optional<Foot> foot(double at, double reach) const {
        return track.rival(seat(at), start.way, reach, start.passage);
    }
};

std::optional<Rival> sweep(const ContactPath& path) {
    const double radius = path.track.radius();
    const std::optional<double> touch =
        TouchSearch(path, path.track.bounds().seam, radius).firstTouch(path.range.size());
    if (!touch) return std::nullopt;
    return Rival{path.range.from + *touch, path.foot(*touch, radius * (1 + 1e-6))};
}

/// Ground that joins on to the ball's own shows as a rival only from nearby, so the stretches that
/// have any other ground near them are swept a radius at a time.
std::optional<Rival> sweepInParts(const ContactPath& path) {
    const Interval range = path.range;
    if (path.track.isLonely(path.seat(0), path.seat(range.size()), path.start.way))
        return std::nullopt;
    const double middle = range.middle();
    const bool isLong = distance(path.centre(0), path.centre(range.size())) > path.track.radius();
    if (!isLong || middle == range.from || middle == range.to) return sweep(path);
    const std::optional<Rival> early =
        sweepInParts({path.track, path.start, path.advance, {range.from, middle}});
    return early ? early : sweepInParts({path.track, path.start, path.advance, {middle, range.to}});
}

}  // namespace

std::optional<Rival> findRival(const Track& track, const Motion& start, const Series& advance,
                               double length) {
    const ContactPath path{track, start, advance, {0, length}};
    return track.bounds().longestRun <= track.radius() ? sweep(path) : sweepInParts(path);
}

}  // namespace hillhop::hills
