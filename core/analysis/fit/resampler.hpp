#pragma once

#include <span>
#include <vector>

#include "core/sim/model/model.hpp"

namespace hillhop::fitting {

/// Sees a model as a log saw the ball: only at the times of its rows, with straight lines between.
/// Those lines cut every bounce short, and so must cut the model's too.
class Resampler {
public:
    /// `rowTimes` are in frames, and begin at 0. With none, there is a row at every frame.
    explicit Resampler(std::span<const double> rowTimes) : rowTimes_(rowTimes) {}

    /// Takes the model at each frame in turn.
    void add(const Model& model);
    /// A place for each frame up to the last row that has been reached.
    [[nodiscard]] const std::vector<Vec2>& frames() const { return frames_; }

private:
    void addRow(double time, Vec2 place);

    std::span<const double> rowTimes_;
    std::size_t rows_ = 0;
    double frame_ = 0;
    Vec2 atLastFrame_{};
    Vec2 atLastRow_{};
    std::vector<Vec2> frames_;
};

}  // namespace hillhop::fitting
