#pragma once

#include "core/ground/paths/path_ground.hpp"
#include "core/hills/models/exact/track.hpp"

namespace hillhop::hills {

/// The track along paths. Each span is two segments, one for each side: 2·span runs along it, with
/// places from 0 to 1, and 2·span + 1 runs back, with places from −1 to 0.
///
/// What follows a span is whatever leaves its end, of any path, so shapes that abut are one
/// surface.
class PathTrack final : public Track {
public:
    PathTrack(const PathGround& paths, double radius);

    [[nodiscard]] ContactFrame contactFrame(const ContactLocation& location) const override;
    [[nodiscard]] Contact contact(const ContactLocation& location,
                                  const Passage& passage) const override;
    [[nodiscard]] TrackShape shapeAt(const ContactLocation& location) const override;
    [[nodiscard]] ContactLocation locationAt(const ClosestPoint& closest, Vec2 centre,
                                             const Passage& passage) const override;
    [[nodiscard]] Interval extent(const ContactLocation& location,
                                  const Passage& passage) const override;
    [[nodiscard]] ContactLocation next(const ContactLocation& location, double way,
                                       const Passage& passage) const override;
    [[nodiscard]] ContactLocation pastLoop(ContactLocation location, double way,
                                           const Passage& passage) const override;
    [[nodiscard]] std::optional<ClosestPoint> secondContact(const Contact& own, double way,
                                                            double reach) const override;
    [[nodiscard]] double sag(const ContactFrame& first, const ContactFrame& last) const override;
    [[nodiscard]] bool isPlainlyClear(Vec2 start, Vec2 end, double lift) const override;

    [[nodiscard]] bool hasSingleContact(const Contact& first, const Contact& last,
                                        double way) const override;
    [[nodiscard]] const Surface* surfaceAt(const ContactLocation& location) const override {
        return paths_.surfaceOf(static_cast<std::size_t>(location.segment / 2));
    }
    bool letIn(Passage& passage, const ContactLocation& location) const override;
    [[nodiscard]] Vec2 oneWayAt(const ContactLocation& location) const override {
        return paths_.oneWayOf(
            paths_.index().chainOf(static_cast<std::size_t>(location.segment / 2)));
    }
    [[nodiscard]] double moveInGate(Passage passage, Vec2 centre, double speed) const override;
    [[nodiscard]] Passage ridden(Passage passage, const ContactLocation& location) const override;
    [[nodiscard]] Passage flown(Passage passage, Vec2 centre) const override;

private:
    using Turning = PathGround::Turning;

    [[nodiscard]] const TracedSpan& spanOf(const ContactLocation& location) const {
        return paths_.index().spans()[static_cast<std::size_t>(location.segment / 2)];
    }
    /// False only if all ground is over a radius from `area`, or `isHarmless(span, places)`.
    template <class IsHarmless>
    [[nodiscard]] bool isNearAny(const Rect& area, const IsHarmless& isHarmless) const;
    /// Whether a ball with this passage ignores all of these places.
    [[nodiscard]] bool passes(const Passage& passage, std::size_t span, Interval places) const;
    /// Whether `other` goes on smoothly from `span`, before or after it, and is gentle too.
    [[nodiscard]] bool continuesGently(std::size_t span, std::size_t other) const;
    /// The first span that a ball meets as it pivots round `corner`.
    [[nodiscard]] Turning firstTurning(const ContactLocation& corner, double way,
                                       const Passage& passage) const;

    const PathGround& paths_;
};

}  // namespace hillhop::hills
