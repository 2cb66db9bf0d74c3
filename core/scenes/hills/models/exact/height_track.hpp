#pragma once

#include "core/scenes/hills/models/exact/track.hpp"

namespace hillhop::hills {

/// The track over ground that has one height for each x.
class HeightTrack final : public Track {
public:
    HeightTrack(const Terrain& terrain, double radius);

    [[nodiscard]] Footing footing(const Seat& seat) const override;
    [[nodiscard]] TrackShape shapeAt(const Seat& seat) const override;
    [[nodiscard]] Seat seatAt(const Foot& foot, Vec2 centre, const Passage& passage) const override;
    [[nodiscard]] Interval extent(const Seat& seat, const Passage& passage) const override;
    [[nodiscard]] Seat next(const Seat& seat, double way, const Passage& passage) const override;
    [[nodiscard]] Seat pastLoop(Seat seat, double way, const Passage& passage) const override;
    [[nodiscard]] std::optional<Foot> rival(const Stance& own, double way,
                                            double reach) const override;
    [[nodiscard]] double sag(const Footing& first, const Footing& last) const override;
    [[nodiscard]] bool isPlainlyClear(Vec2 start, Vec2 end, double lift) const override;

private:
    /// The tangent's angles before and after the joint at which `segment` begins.
    [[nodiscard]] Interval anglesAtJoint(SegmentIndex segment) const;

    const Terrain& terrain_;
};

}  // namespace hillhop::hills
