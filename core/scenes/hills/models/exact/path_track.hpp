#pragma once

#include "core/scenes/hills/models/exact/track.hpp"
#include "core/terrain/paths/path_ground.hpp"

namespace hillhop::hills {

/// The track along paths. Each span is two segments, one for each side: 2·span runs along it, with
/// places from 0 to 1, and 2·span + 1 runs back, with places from −1 to 0.
///
/// What follows a span is whatever leaves its end, of any path, so shapes that abut are one
/// surface.
class PathTrack final : public Track {
public:
    PathTrack(const PathGround& paths, double radius);

    [[nodiscard]] Footing footing(const Seat& seat) const override;
    [[nodiscard]] Stance stance(const Seat& seat, const Passage& passage) const override;
    [[nodiscard]] TrackShape shapeAt(const Seat& seat) const override;
    [[nodiscard]] Seat seatAt(const Foot& foot, Vec2 centre, const Passage& passage) const override;
    [[nodiscard]] Interval extent(const Seat& seat, const Passage& passage) const override;
    [[nodiscard]] Seat next(const Seat& seat, double way, const Passage& passage) const override;
    [[nodiscard]] Seat pastLoop(Seat seat, double way, const Passage& passage) const override;
    [[nodiscard]] std::optional<Foot> rival(const Stance& own, double way,
                                            double reach) const override;
    [[nodiscard]] double sag(const Footing& first, const Footing& last) const override;
    [[nodiscard]] bool isPlainlyClear(Vec2 start, Vec2 end, double lift) const override;

    [[nodiscard]] bool isLonely(const Stance& first, const Stance& last, double way) const override;
    [[nodiscard]] Passage ridden(Passage passage, const Seat& seat) const override;
    [[nodiscard]] Passage flown(Passage passage, Vec2 centre) const override;

private:
    using Turning = PathGround::Turning;

    [[nodiscard]] const TracedSpan& spanOf(const Seat& seat) const {
        return paths_.index().spans()[static_cast<std::size_t>(seat.segment / 2)];
    }
    /// False only if all ground is over a radius from `area`, or `isHarmless(span, places)`.
    template <class IsHarmless>
    [[nodiscard]] bool isNearAny(const Rect& area, const IsHarmless& isHarmless) const;
    /// Whether a ball with this passage ignores all of these places.
    [[nodiscard]] bool passes(const Passage& passage, std::size_t span, Interval places) const;
    /// Whether `other` goes on smoothly from `span`, before or after it, and is gentle too.
    [[nodiscard]] bool continuesGently(std::size_t span, std::size_t other) const;
    /// The first way that a ball meets as it pivots round `corner`.
    [[nodiscard]] Turning firstTurning(const Seat& corner, double way,
                                       const Passage& passage) const;

    const PathGround& paths_;
};

}  // namespace hillhop::hills
