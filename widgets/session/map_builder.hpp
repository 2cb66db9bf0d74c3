#pragma once

#include "widgets/render/charts/sweep_map.hpp"
#include "widgets/session/background.hpp"
#include "widgets/session/change.hpp"

namespace hillhop {

/// Fills in a map from coarse to fine, on all cores and off the window's thread.
class MapBuilder {
public:
    MapBuilder(Announce announce, const OnFailure& onFailure);

    [[nodiscard]] const std::optional<SweepMap>& map() const { return map_; }
    [[nodiscard]] bool isBusy() const { return background_.isBusy(); }

    /// Throws an InputError if the sweep cannot be a map.
    void start(const Sweep& sweep, std::size_t field);
    void showField(std::size_t field);
    void stop();
    void clear();

private:
    void take(const std::vector<Cells>& summaries);

    Announce announce_;
    std::optional<SweepMap> map_;
    std::vector<MapTile> tiles_;
    std::vector<Cells> results_;  ///< the results so far, in the order of `tiles_`
    Background background_;
};

}  // namespace hillhop
