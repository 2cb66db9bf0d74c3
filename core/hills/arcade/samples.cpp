#include "core/hills/arcade/samples.hpp"

#include "core/hills/arcade/path_samples.hpp"
#include "core/hills/arcade/sample_window.hpp"

namespace hillhop::hills {

void PointRuns::add(const CollisionPoints& run, double travel) {
    const auto comesFirst = [&](const CollisionPoints& other) {
        return run.nearestSquared < other.nearestSquared ||
               (run.nearestSquared == other.nearestSquared && travel > 0);
    };
    std::size_t place = count_;
    for (; place > 0 && comesFirst(runs_[place - 1]); --place) {
        if (place < runs_.size()) runs_[place] = runs_[place - 1];
    }
    if (place < runs_.size()) runs_[place] = run;
    count_ = std::min(count_ + 1, runs_.size());
}

Samples::Samples(double radius)
    : radius_(radius),
      tolerance_(std::min(0.5, radius / 20)),
      // Just short of 1 px, and of what is flagged as sunk, so that rounding never crosses either.
      deepestSink_(0.9999 * std::min(1.0, radius / 10)) {}

std::unique_ptr<Samples> Samples::of(const Ground& ground, double radius) {
    if (ground.paths() != nullptr) return std::make_unique<PathSamples>(*ground.paths(), radius);
    return std::make_unique<SampleWindow>(*ground.heights(), radius);
}

}  // namespace hillhop::hills
