#pragma once

#include "core/hills/models/exact/track.hpp"

namespace hillhop::hills {

/// The track over ground that has one height for each x.
class HeightTrack final : public Track {
public:
    HeightTrack(const Terrain& terrain, double radius);

    [[nodiscard]] ContactFrame contactFrame(const ContactLocation& location) const override;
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
    [[nodiscard]] bool hasSingleContact(const Contact& first, const Contact& last,
                                        double way) const override;
    [[nodiscard]] double sag(const ContactFrame& first, const ContactFrame& last) const override;
    [[nodiscard]] bool isPlainlyClear(Vec2 start, Vec2 end, double lift) const override;

private:
    /// The tangent's angles before and after the joint at which `segment` begins.
    [[nodiscard]] Interval anglesAtJoint(SegmentIndex segment) const;

    const Terrain& terrain_;
};

}  // namespace hillhop::hills
