#include "core/analysis/fit/resampler.hpp"

#include "core/sim/timeline/log_samples.hpp"

namespace hillhop::fitting {

void Resampler::add(const Model& model) {
    const Vec2 now = model.pose().at;
    if (rows_ == rowTimes_.size()) frames_.push_back(now);
    for (; rows_ < rowTimes_.size() && rowTimes_[rows_] <= frame_ + LogSample::kOnTime; ++rows_) {
        const double time = rowTimes_[rows_];
        const double share = time - (frame_ - 1);
        addRow(time, share >= 1 - LogSample::kOnTime
                         ? now
                         : model.placeInStep(share).value_or(lerp(atLastFrame_, now, share)));
    }
    atLastFrame_ = now;
    ++frame_;
}

void Resampler::addRow(double time, Vec2 place) {
    for (auto frame = static_cast<double>(frames_.size()); frame <= time + LogSample::kOnTime;
         ++frame) {
        const bool isOnRow = frame >= time - LogSample::kOnTime;
        frames_.push_back(
            isOnRow ? place
                    : lerp(atLastRow_, place,
                           (frame - rowTimes_[rows_ - 1]) / (time - rowTimes_[rows_ - 1])));
    }
    atLastRow_ = place;
}

}  // namespace hillhop::fitting
