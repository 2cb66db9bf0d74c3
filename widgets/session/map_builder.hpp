#pragma once

#include "widgets/render/sweep_map.hpp"
#include "widgets/session/background.hpp"

namespace hillhop {

/// Fills in a map from coarse to fine, on all cores and off the window's thread.
class MapBuilder : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const std::optional<SweepMap>& map() const { return map_; }
    [[nodiscard]] bool isBusy() const { return background_.isBusy(); }

    /// Throws an InputError if the sweep cannot be a map.
    void start(const Sweep& sweep, std::size_t field);
    void showField(std::size_t field);
    void stop() { background_.cancel(); }
    void clear();

signals:
    void changed();

private:
    void work();

    std::optional<SweepMap> map_;
    std::vector<Tile> tiles_;
    std::vector<Cells> results_;  ///< one for each of the first tiles
    std::vector<Cells> fresh_;
    Background background_;
};

}  // namespace hillhop
