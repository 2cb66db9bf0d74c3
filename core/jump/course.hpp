#pragma once

#include "core/jump/judge.hpp"
#include "core/jump/settings.hpp"

namespace hillhop::jump {

/// Where the boxes stand. Only the last few are kept, so a long game costs no more than a short
/// one.
class Course {
public:
    explicit Course(const JumpSettings& first);

    /// From the target back to the oldest: furthest from the viewer first.
    [[nodiscard]] std::vector<Box> boxes(const Settings& settings) const;
    /// The jump from the box that the piece is on to the target.
    [[nodiscard]] Leap leap(const Settings& settings) const {
        return {boxAt(settings, 1), boxAt(settings, 0), direction_};
    }
    /// This jump and those after it, up to the box with the number `last`.
    [[nodiscard]] std::vector<Leap> leapsUpTo(const Settings& settings, std::int64_t last) const;
    /// How many targets have been reached.
    [[nodiscard]] std::int64_t reached() const { return reached_; }

    /// Adds the next box, once the target has been reached.
    void extend(const Settings& settings);

    bool operator==(const Course&) const = default;

private:
    [[nodiscard]] std::size_t standing() const;
    /// `age` is 0 for the target.
    [[nodiscard]] Box boxAt(const Settings& settings, std::size_t age) const;
    [[nodiscard]] double generatedGap(const Settings& settings, std::int64_t number) const;

    std::array<Vec2, 8> centres_{};
    std::int64_t reached_ = 0;
    Direction direction_;
    /// The generator turns on its own, so that listing one box does not turn the others.
    Direction generated_;
    std::int64_t lastTurn_ = 0;  ///< `reached_` when `generated_` last changed
};

/// Throws an InputError for a bad region, or for boxes that overlap.
void check(const Settings& settings);

}  // namespace hillhop::jump
