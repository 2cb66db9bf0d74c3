#include "core/hills/models/exact/second_contact.hpp"

#include "core/hills/models/exact/touch_search.hpp"

namespace hillhop::hills {

namespace {

Contact contactAt(const Track& track, const Motion& start, const Series& advance,
                  double parameter) {
    ContactLocation location = start.location;
    location.place += Powers(parameter).of(advance);
    return track.contact(location, start.passage);
}

/// A stretch of an arc, as a path to sweep along. Its own parameter starts at 0.
struct ContactPath {
    const Track& track;
    const Motion& start;
    const Series& advance;
    Interval range;
    // The contacts at both ends are cached, since most queries ask for them.
    Contact first;
    Contact last;

    [[nodiscard]] Contact contact(double at) const {
        if (at == 0) return first;
        return at == range.size() ? last : contactAt(track, start, advance, range.from + at);
    }
    [[nodiscard]] Vec2 centre(double at) const { return contact(at).contactFrame.centre; }
    [[nodiscard]] bool isBrief(double from, double to) const {
        return to - from < range.size() / 1024;
    }
    [[nodiscard]] double sag(double from, double to) const {
        return track.sag(contact(from).contactFrame, contact(to).contactFrame);
    }
    [[nodiscard]] double apart(double at, double reach) const {
        const std::optional<ClosestPoint> found = closest(at, reach);
        return found ? found->distance : reach;
    }
    [[nodiscard]] std::optional<ClosestPoint> closest(double at, double reach) const {
        return track.secondContact(contact(at), start.way, reach);
    }
};

std::optional<SecondContact> sweep(const ContactPath& path) {
    const double radius = path.track.radius();
    const std::optional<double> touch =
        TouchSearch(path, path.track.bounds().seam, radius).firstTouch(path.range.size());
    if (!touch) return std::nullopt;
    return SecondContact{path.range.from + *touch, path.closest(*touch, radius * (1 + 1e-6))};
}

/// Ground that joins on to the ball's own segment shows as a second contact only from nearby, so
/// the stretches that have any other ground near them are swept a radius at a time.
std::optional<SecondContact> sweepInParts(const ContactPath& path) {
    const auto& [track, start, advance, range, first, last] = path;
    if (track.hasSingleContact(first, last, start.way)) return std::nullopt;
    const double middle = range.middle();
    const bool isLong =
        distance(first.contactFrame.centre, last.contactFrame.centre) > track.radius();
    if (!isLong || middle == range.from || middle == range.to) return sweep(path);
    const Contact between = contactAt(track, start, advance, middle);
    const std::optional<SecondContact> early =
        sweepInParts({track, start, advance, {range.from, middle}, first, between});
    return early ? early : sweepInParts({track, start, advance, {middle, range.to}, between, last});
}

}  // namespace

std::optional<SecondContact> findSecondContact(const Track& track, const Motion& start,
                                               const Series& advance, double length) {
    return sweepInParts({track,
                         start,
                         advance,
                         {0, length},
                         track.contact(start.location, start.passage),
                         contactAt(track, start, advance, length)});
}

}  // namespace hillhop::hills
