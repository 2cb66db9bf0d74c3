#pragma once

#include <span>
#include <vector>

#include "core/sim/model/model.hpp"

namespace hillhop::fitting {

/// Samples a model as a log sampled the ball: only at the times of the log's rows, with linear
/// interpolation between. That cuts every bounce short, so the model's must be cut alike.
class Resampler {
public:
    /// `rowTimes` are in frames, and begin at 0. With none, there is a row at every frame.
    explicit Resampler(std::span<const double> rowTimes) : rowTimes_(rowTimes) {}

    /// Takes the model at each frame in turn.
    void add(const Model& model);
    /// A position for each frame up to the last row that has been reached.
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
