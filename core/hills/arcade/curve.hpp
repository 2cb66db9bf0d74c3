#pragma once

#include <memory>
#include <optional>

#include "core/hills/world.hpp"

namespace hillhop::hills {

/// The point of the true curve that is nearest to a centre.
struct CurvePoint {
    Vec2 at{};
    Vec2 normal{};  ///< towards the centre, at unit length
    double distance = 0;

    /// Whether the point is on a ceiling or under an overhang.
    [[nodiscard]] bool facesDown() const { return normal.y > 1e-7; }
};

/// The true curve, for what samples cannot tell. Its searches round differently to the left and to
/// the right, so a ball that travels left asks a mirror image of heights: mirrored runs then agree
/// bit for bit.
class Curve {
public:
    explicit Curve(const World& world);

    /// 1 if the ball travels to the right, and −1 if to the left.
    [[nodiscard]] double travel() const { return travel_; }

    [[nodiscard]] std::optional<CurvePoint> nearest(Vec2 centre, double reach,
                                                    const Passage& passage) const;
    /// Like `nearest`, of the points that are at least `lead` further along the way of travel.
    [[nodiscard]] std::optional<CurvePoint> nearestAhead(Vec2 centre, double reach, double lead,
                                                         const Passage& passage) const;
    /// The signed distance to the curve in px, negative underground.
    [[nodiscard]] double distanceTo(Vec2 point, const Passage& passage) const;
    /// dy for each px of travel, just beyond `x`. The ground must be a height field.
    [[nodiscard]] double descentAt(double x) const;
    [[nodiscard]] bool isLevelUnder(Vec2 centre, double radius, const Passage& passage) const;
    /// `centre` moved straight up until a disc around it only touches the ground, if it is buried.
    [[nodiscard]] Vec2 lifted(Vec2 centre, double radius) const;

private:
    /// Maps a point from the world to `ground_`, or back.
    [[nodiscard]] Vec2 turned(Vec2 point) const { return {mirror_ * point.x, point.y}; }
    [[nodiscard]] std::optional<CurvePoint> pointOf(const std::optional<ClosestPoint>& closest,
                                                    Vec2 centre) const;

    double travel_;
    double mirror_;  ///< −1 if `ground_` is the mirror image
    std::shared_ptr<const Ground> ground_;
};

}  // namespace hillhop::hills
