#pragma once

#include "core/jump/judge.hpp"
#include "core/jump/settings.hpp"

namespace hillhop::jump {

/// The boxes. Only the last few are kept, so a long game costs no more than a short one.
class Course {
public:
    explicit Course(const JumpSettings& first);

    /// The boxes' centres, from the target back to the oldest: furthest from the viewer first.
    [[nodiscard]] std::span<const Vec2> boxes() const;
    /// The jump from the box that the piece is on to the target.
    [[nodiscard]] Leap leap() const { return {centres_[1], centres_[0], direction_}; }
    /// How many targets have been reached.
    [[nodiscard]] std::int64_t reached() const { return reached_; }

    /// Adds the next box, once the target has been reached.
    void extend(const World& world);

    bool operator==(const Course&) const = default;

private:
    std::array<Vec2, 8> centres_{};
    std::int64_t reached_ = 0;
    std::int64_t lastTurn_ = 0;  ///< `reached_` when the direction last changed
    Direction direction_;
};

}  // namespace hillhop::jump
