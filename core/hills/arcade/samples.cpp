#include "core/hills/arcade/samples.hpp"

#include "core/hills/arcade/path_samples.hpp"
#include "core/hills/arcade/sample_window.hpp"

namespace hillhop::hills {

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
