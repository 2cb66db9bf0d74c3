#include "widgets/session/map_builder.hpp"

#include "core/base/errors.hpp"

namespace hillhop {
namespace {

/// A script error or an invalid combination of values leaves the cell blank.
Cells summaryOrBlank(const Sweep& sweep, RunIndex run, const StopToken& stop) {
    try {
        return sweep.summaryAt(run, stop);
    } catch (const InputError&) {
        return Cells(sweep.fields().size());
    }
}

}  // namespace

MapBuilder::MapBuilder(Announce announce, const OnFailure& onFailure)
    : announce_(std::move(announce)), background_([this, onFailure](const Text& problem) {
          onFailure(problem);
          announce_(Change::Map);
      }) {}

void MapBuilder::start(const Sweep& sweep, std::size_t field) {
    map_ = SweepMap(sweep, field);
    tiles_ = coarseToFine(map_->width(), map_->height());
    results_.clear();
    std::vector<RunIndex> runs;
    runs.reserve(tiles_.size());
    for (const MapTile& tile : tiles_) runs.push_back(map_->runAt(tile));

    background_.start([this, sweep, runs](Job& job) -> Delivery {
        std::vector<Cells> fresh;
        const auto batch = [&]() -> Delivery {
            return [this, summaries = std::exchange(fresh, {})] { take(summaries); };
        };
        Throttle batches(std::chrono::milliseconds(50));
        computeInOrder(
            std::ssize(runs), availableJobs(),
            [&](RunIndex i, const StopToken& stop) {
                return summaryOrBlank(sweep, runs[static_cast<std::size_t>(i)], stop);
            },
            [&](RunIndex /*i*/, const Cells& summary) {
                fresh.push_back(summary);
                if (batches.isDue()) job.deliver(batch());
                return true;
            },
            job.stopToken());
        return batch();
    });
    announce_(Change::Map);
}

void MapBuilder::take(const std::vector<Cells>& summaries) {
    for (const Cells& summary : summaries) {
        map_->fill(tiles_[results_.size()], summary);
        results_.push_back(summary);
    }
    announce_(Change::Map);
}

void MapBuilder::showField(std::size_t field) {
    if (!map_) return;
    map_.emplace(Sweep(map_->sweep()), field);
    for (std::size_t i = 0; i < results_.size(); ++i) map_->fill(tiles_[i], results_[i]);
    announce_(Change::Map);
}

void MapBuilder::stop() {
    background_.cancel();
    announce_(Change::Map);
}

void MapBuilder::clear() {
    map_.reset();
    results_.clear();
    stop();
}

}  // namespace hillhop
