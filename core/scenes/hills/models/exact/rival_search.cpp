#include "core/scenes/hills/models/exact/rival_search.hpp"

#include "core/scenes/hills/models/exact/touch_search.hpp"

namespace hillhop::hills {

namespace {

Stance stanceAt(const Track& track, const Motion& start, const Series& advance, double parameter) {
    Seat seat = start.seat;
    seat.place += Powers(parameter).of(advance);
    return track.stance(seat, start.passage);
}

/// A stretch of an arc, as a path to sweep along. Its own parameter starts at 0.
struct ContactPath {
    const Track& track;
    const Motion& start;
    const Series& advance;
    Interval range;
    // Most questions are about its ends.
    Stance first;
    Stance last;

    [[nodiscard]] Stance stance(double at) const {
        if (at == 0) return first;
        return at == range.size() ? last : stanceAt(track, start, advance, range.from + at);
    }
    [[nodiscard]] Vec2 centre(double at) const { return stance(at).footing.centre; }
    [[nodiscard]] bool isBrief(double from, double to) const {
        return to - from < range.size() / 1024;
    }
    [[nodiscard]] double sag(double from, double to) const {
        return track.sag(stance(from).footing, stance(to).footing);
    }
    [[nodiscard]] double apart(double at, double reach) const {
        const std::optional<Foot> found = foot(at, reach);
        return found ? found->distance : reach;
    }
    [[nodiscard]] std::optional<Foot> foot(double at, double reach) const {
        return track.rival(stance(at), start.way, reach);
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
    const auto& [track, start, advance, range, first, last] = path;
    if (track.isLonely(first, last, start.way)) return std::nullopt;
    const double middle = range.middle();
    const bool isLong = distance(first.footing.centre, last.footing.centre) > track.radius();
    if (!isLong || middle == range.from || middle == range.to) return sweep(path);
    const Stance between = stanceAt(track, start, advance, middle);
    const std::optional<Rival> early =
        sweepInParts({track, start, advance, {range.from, middle}, first, between});
    return early ? early : sweepInParts({track, start, advance, {middle, range.to}, between, last});
}

}  // namespace

std::optional<Rival> findRival(const Track& track, const Motion& start, const Series& advance,
                               double length) {
    const ContactPath path{track,
                           start,
                           advance,
                           {0, length},
                           track.stance(start.seat, start.passage),
                           stanceAt(track, start, advance, length)};
    return track.bounds().longestRun <= track.radius() ? sweep(path) : sweepInParts(path);
}

}  // namespace hillhop::hills
