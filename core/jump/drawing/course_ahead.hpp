#pragma once

#include "core/jump/piece_model.hpp"
#include "core/sim/model/explanation.hpp"

namespace hillhop::jump {

/// The part of the course, from the present jump on, that is in view.
class CourseAhead {
public:
    CourseAhead(const PieceModel& model, const DrawRequest& request);

    /// The jumps beyond the present one, furthest first.
    [[nodiscard]] std::vector<Leap> laterLeaps() const;
    /// Each target's number and size, and a warning on one that no hold reaches.
    [[nodiscard]] Picture labels() const;
    /// To move and resize each target that `course.boxes` can list.
    [[nodiscard]] std::vector<Handle> handles() const;

private:
    const PieceModel& model_;
    double pixel_;
    std::vector<Leap> leaps_;
};

}  // namespace hillhop::jump
