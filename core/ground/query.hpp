#pragma once

#include <memory>
#include <optional>

#include "core/ground/ground.hpp"

namespace hillhop {

/// A point of the ground, as seen from a centre.
struct GroundContact {
    Vec2 at{};
    Vec2 normal{};  ///< towards the centre, at unit length
    double distance = 0;
    const Surface* surface = nullptr;  ///< null for the scene's own material

    /// Whether the point is on a ceiling or under an overhang.
    [[nodiscard]] bool facesDown() const { return normal.y > 1e-7; }
};

/// The ground as one ball meets it. It holds the ball's radius and its passage, so no
/// answer is of a strand that the ball passes beside, or of a one-way surface that it passes
/// through. The ground must outlive it.
class GroundQuery {
public:
    GroundQuery(const Ground& ground, double radius, const Passage& passage = {})
        : ground_(&ground), searched_(&ground), radius_(radius), passage_(passage) {}

    /// For a ball that travels to the right, if `travel` is 1, or to the left, if it is −1.
    /// Searches round differently each way, so a ball that travels left searches a mirror image,
    /// where the ground has one. Mirrored runs then agree bit for bit.
    static GroundQuery travelling(const Ground& ground, double radius, double travel);

    [[nodiscard]] double travel() const { return travel_; }
    [[nodiscard]] const Passage& passage() const { return passage_; }
    /// Goes on with a ball whose state has kept this passage.
    void resume(const Passage& passage) { passage_ = passage; }
    /// Keeps up with a ball that has moved to `centre`, by at most its radius.
    void follow(Vec2 centre) { ground_->follow(passage_, centre); }
    /// The same, after a straight move of any length.
    void follow(Vec2 from, Vec2 to);

    /// The nearest point that is within `reach` of `centre`.
    [[nodiscard]] std::optional<GroundContact> nearest(Vec2 centre, double reach) const;
    /// Like `nearest`, of the points that are at least `lead` further along the way of travel.
    [[nodiscard]] std::optional<GroundContact> nearestAhead(Vec2 centre, double reach,
                                                            double lead) const;
    /// The nearest point, if the rim is at most `gap` from it.
    [[nodiscard]] std::optional<GroundContact> contact(Vec2 centre, double gap) const {
        return nearest(centre, radius_ + gap);
    }
    /// Negative inside the ground.
    [[nodiscard]] double distanceTo(Vec2 point) const {
        return searched_->distanceTo(turned(point), passage_);
    }
    /// The distance from the rim to the ground, negative if the ball is sunk.
    [[nodiscard]] double clearance(Vec2 centre) const { return distanceTo(centre) - radius_; }

    /// What the segment from `from` to `from + along` meets first. The normal faces the ray.
    [[nodiscard]] std::optional<GroundContact> ray(Vec2 from, Vec2 along) const;
    /// Where a disc of `radius` first meets the ground on the same way.
    struct Stop {
        double moved = 0;
        double apart = 0;  ///< from there to the ground: at most `radius`
    };
    [[nodiscard]] std::optional<Stop> sweep(Vec2 from, Vec2 along, double radius) const;

    /// The unit normal at `point`, which is on the ground, on the side that faces `side`.
    [[nodiscard]] Vec2 normalAt(Vec2 point, Vec2 side) const;
    /// dy for each px of travel, just beyond `x`. The ground must be a height field.
    [[nodiscard]] double descentAt(double x) const;
    [[nodiscard]] bool isLevelUnder(Vec2 centre) const;
    /// `centre` moved straight up until the ball only touches the ground, if it is buried.
    [[nodiscard]] Vec2 lifted(Vec2 centre) const;

    /// In px. Nearer than this, the direction from the ground to `point` is rounding noise.
    static double roundingAt(Vec2 point) {
        return 1e-9 + 1e-14 * (std::abs(point.x) + std::abs(point.y));
    }

private:
    /// Maps a point from the world to `searched_`, or back.
    [[nodiscard]] Vec2 turned(Vec2 point) const { return {mirror_ ? -point.x : point.x, point.y}; }
    [[nodiscard]] std::optional<GroundContact> contactOf(const std::optional<ClosestPoint>& closest,
                                                         Vec2 centre) const;

    const Ground* ground_;
    std::shared_ptr<const Ground> mirror_;
    const Ground* searched_;  ///< the mirror image if there is one, and else the ground
    double radius_;
    double travel_ = 1;
    Passage passage_;
};

}  // namespace hillhop
