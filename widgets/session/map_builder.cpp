#include "widgets/session/map_builder.hpp"

#include "core/text/errors.hpp"

namespace hillhop {

void MapBuilder::start(const Sweep& sweep, std::size_t field) {
    SweepMap map(sweep, field);
    clear();
    tiles_ = coarseToFine(map.width(), map.height());
    map_ = std::move(map);
    work();
    emit changed();
}

void MapBuilder::showField(std::size_t field) {
    if (!map_) return;
    map_.emplace(Sweep(map_->sweep()), field);
    for (std::size_t i = 0; i < results_.size(); ++i) map_->fill(tiles_[i], results_[i]);
    emit changed();
}

void MapBuilder::clear() {
    stop();
    map_.reset();
    results_.clear();
    emit changed();
}

void MapBuilder::work() {
    // Each round doubles what is known, so the first picture comes at once and the rounds are few.
    const std::size_t done = results_.size();
    const std::size_t count =
        std::min(tiles_.size() - done, std::clamp<std::size_t>(done, 16, 512));
    if (count == 0) return;
    std::vector<RunIndex> runs;
    for (const Tile& tile : std::span(tiles_).subspan(done, count))
        runs.push_back(map_->runAt(tile));
    fresh_.clear();
    background_.start(
        [this, sweep = map_->sweep(), runs](const std::stop_token& stop) {
            const auto compute = [&](RunIndex i, const std::stop_token& dismissed) {
                try {
                    return sweep.summaryAt(runs[static_cast<std::size_t>(i)], dismissed);
                } catch (const InputError&) {
                    return Cells();  // values that do not fit together leave their cell blank
                }
            };
            computeInOrder(
                std::ssize(runs), availableJobs(), compute,
                [this](RunIndex /*index*/, const Cells& summary) {
                    fresh_.push_back(summary);
                    return true;
                },
                stop);
        },
        [this] {
            for (const Cells& summary : fresh_) {
                map_->fill(tiles_[results_.size()], summary);
                results_.push_back(summary);
            }
            work();
            emit changed();
        });
}

}  // namespace hillhop
