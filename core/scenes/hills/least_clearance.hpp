#pragma once

#include <memory>
#include <vector>

#include "core/scenes/hills/world.hpp"

namespace hillhop::hills {

/// The least clearance of a run. To measure one costs several steps, so a frame that has bounds on
/// its clearance waits, and is measured only if no other frame rules it out.
class LeastClearance {
public:
    void addMeasured(double clearance) {
        measured_ = std::min(measured_, clearance);
        most_ = std::min(most_, clearance);
    }
    /// The ground must be one where a ball has no passage.
    void addBounded(const std::shared_ptr<const World>& world, Vec2 centre, Interval bounds) {
        if (bounds.from <= most_) addWaiting(world, centre, bounds);
    }

    /// Measures the frames that still wait.
    double settle();

private:
    struct Waiting {
        double least = 0;
        Vec2 centre{};
    };

    void addWaiting(const std::shared_ptr<const World>& world, Vec2 centre, Interval bounds);

    double measured_ = kInfinity;
    double most_ = kInfinity;  ///< that the result can be
    std::vector<Waiting> waiting_;
    std::shared_ptr<const World> world_;  ///< of those that wait
};

}  // namespace hillhop::hills
